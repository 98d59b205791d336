## Battle

stage = Этап { $n }
range = Полигон
room_and_wave = Зал { $room } · Волна { $wave }
enemies_left = Ещё { $n }
kills = { $n ->
    [one] { $n } враг
    [few] { $n } врага
    [many] { $n } врагов
   *[other] { $n } врагов
}
per_second = +{ $n }/с
xp = ОП
buy = КУПИТЬ
undo = Назад
super = СУПЕР
next_card = Далее
new_enemy = Новое: { $n }
new_gun = Новая пушка!
gun_name = { $gun } «{ $material }»
banner-mini_boss = Мини-босс!
banner-swarm = Рой!
banner-boss = Босс!
banner-stalled = Чума в ярости!
banner-next_room = Новый зал
mage_upgrade-faster_attacks = Новый уровень: атаки чаще
mage_upgrade-more_damage = Новый уровень: +1 к урону

## Teaching, in eight words at most

lesson-fuse = Перетащи пушку на такую же
lesson-buy = Нажми и купи пушку. Удерживай — купишь ещё
lesson-aim = Зажми врага, чтобы целиться
lesson-ray = Нажми и выпусти Луч
lesson-cards = Перетащи карту на поле
lesson-upgrades = Усиль все пушки разом
lesson-barrier = Нажми и поставь Барьер
lesson-arena = Бери меч — и на Арену
lesson-walk = Веди здесь пальцем, чтобы идти
lesson-swing = Нажми или зажми для удара
lesson-dash = Нажми для рывка сквозь атаку
lesson-door = Войди в дверь с нужной наградой
lesson-turret = Нажми и призови Турель
lesson-items = Нажми и примени предмет
lesson-tasks = Выполняй квесты ради ящиков
lesson-boxes = Открой свои ящики
lesson-boosts = В лавке появились бусты
lesson-endless = Сколько ты продержишься?
lesson-super = Нажми и ударь по всем
lesson-trap = Коснись бочки, чтобы взорвать
lesson-call = Вызови волну раньше ради маны
lesson-pin = Нужен сосед? Зажми и закрепи

## Refusals

refusal-no_coins = Не хватает монет
refusal-no_diamonds = Не хватает алмазов
refusal-no_mana = Не хватает маны
refusal-none_left = Больше нет
refusal-grid_full = Нет места: соедини или продай
refusal-last_gun = Нужна хотя бы одна пушка
refusal-too_small = Делятся только пушки уровнем выше покупных
refusal-nothing_to_sell = Тащи пушку сюда, чтобы продать
refusal-nothing_to_restore = Прежней игры нет, возвращать нечего
refusal-not_ready = Ещё не готово
refusal-not_found = Ещё не найдено
refusal-locked = Пока закрыто
refusal-few_stars = Собери больше звёзд в этой главе
refusal-outside_zone = Ставь на своей стороне поля
refusal-at_top = Уровень уже максимальный
refusal-not_now = Не сейчас

## Pause and results

paused = Пауза
resume = Играть
restart = Заново
leave = Выйти
cancel = Отмена
ask_restart = Начать этот бой с самого начала?
ask_retreat = Покинуть этап? Пушки и монеты останутся у тебя.
victory = Победа!
defeat = Поражение
run_over = Конец игры
defeat_note = Форт пал, но пушки и монеты остались у тебя.
waves_won = { $n ->
    [one] { $n } волна отбита
    [few] { $n } волны отбиты
    [many] { $n } волн отбито
   *[other] { $n } волн отбито
}
next_star = Урон форту: { $taken }. Для новой звезды — не больше { $n }
new_best = Рекорд!
damage_dealt = Нанесено урона
unlocked = Открыто: { $n }
next_stage = Новый этап
play_again = Сыграть ещё
try_again = Ещё раз
source-guns = Пушки
source-mage = Маг
source-cards = Карты
source-items = Предметы
source-super = Супер
source-sword = Меч
feature-ray = Луч
feature-cards = карты
feature-upgrades = улучшения
feature-barrier = Барьер
feature-arena = Арена
feature-turret = Турель
feature-items = предметы
feature-tasks = квесты и ящики
feature-boosts = бусты
feature-endless = Выживание и Бой дня
feature-super = Супер

## The mage

mage_level = Уровень { $n }!
fresh_start = С чистого листа
pick_element = Добавь стихию к одному заклинанию.
pick_afresh = Маг начинает заново. Выбери стихию в подарок.
pick_to_replace = Все заклинания полны. Замени стихию или пропусти.
pick_hint = Нажми на вариант и узнай, что он даёт.
confirm = Выбрать
skip = Пропустить
new_mix = Новая смесь!
mix_bonus = +{ $n }% к урону магией навсегда
spell-ray = Луч
spell-barrier = Барьер
spell-turret = Турель
element-fire = Огонь
element-ice = Лёд
element-wind = Ветер
about_element-fire = Поджигает на { $seconds } с. Урон в секунду: { $rate }.
about_element-ice = { $percent ->
    [100] Замораживает на { $seconds } с.
   *[other] Замедляет на { $percent }% на { $seconds } с.
}
about_element-wind = Отталкивает на { $distance ->
    [one] { $distance } шаг
    [few] { $distance } шага
    [many] { $distance } шагов
   *[other] { $distance } шага
}.
mix-steam = Пар
about_mix-steam = Оставляет облако, в котором враги атакуют медленнее.
mix-wildfire = Пожар
about_mix-wildfire = Огонь перекидывается на соседей.
mix-blizzard = Метель
about_mix-blizzard = Замедление задевает и соседей.
mix-blue_flame = Синее пламя
about_mix-blue_flame = Горящие враги не лечатся.
mix-deep_frost = Лютый мороз
about_mix-deep_frost = Замедленные враги теряют броню.
mix-tornado = Торнадо
about_mix-tornado = Отброшенный враг ранит тех, в кого врежется.
mix-white_flame = Белое пламя
about_mix-white_flame = Погибая в огне, враги взрываются.
mix-ice_age = Мерзлота
about_mix-ice_age = Погибая во льду, враги раскалываются и замораживают соседей.
mix-cyclone = Циклон
about_mix-cyclone = Вихрь стягивает других туда, куда упала цель.
mix-scalding_steam = Жгучий пар
about_mix-scalding_steam = Оставляет облако, которое обжигает всех, кто войдёт.
mix-firestorm = Огнепад
about_mix-firestorm = Вокруг цели сыплются угли.
mix-searing_ice = Колючий лёд
about_mix-searing_ice = Наносит урон, когда замедление кончается.
mix-freezing_blizzard = Ледяная метель
about_mix-freezing_blizzard = Оставляет на земле лёд, который замедляет.
mix-flaming_hurricane = Огненный ураган
about_mix-flaming_hurricane = Огненный вихрь летит дальше, прочь от мага.
mix-frozen_tempest = Морозный шквал
about_mix-frozen_tempest = От цели веером летят осколки.
mix-elemental_storm = Буря стихий
about_mix-elemental_storm = Молния переносит все три стихии ещё на трёх врагов.

## Cards. Their numbers come from the content.

card-bear_berserker = Берсерк
about_card-bear_berserker = Крепкий медведь, бьёт только по земле. Когда здоровье ниже { $health }%, свирепеет: бегает и бьёт на { $percent }% быстрее.
card-frost_ranger = Ледяная лучница
about_card-frost_ranger = Бьёт по земле и воздуху. Её стрелы на { $seconds } с замедляют движение и атаки на { $percent }%.
card-winged_demon = Крылатый демон
about_card-winged_demon = Летает, бьёт по земле и воздуху. На дальних врагов мчится с разгона, и первый удар наносит x{ $times } урона.
card-catapult = Катапульта
about_card-catapult = Мечет валуны в толпу на земле, на расстояние от { $min } до { $max ->
    [one] { $max } шага
    [few] { $max } шагов
    [many] { $max } шагов
   *[other] { $max } шага
}. Со временем ломается.
card-fire_catapult = Магмомёт
about_card-fire_catapult = Мечет магму в толпу на земле и поджигает её на { $seconds } с. Со временем ломается.
card-thunder_cloud = Грозовая туча
about_card-thunder_cloud = Бьёт всех в области, на земле и в воздухе, и оглушает на { $seconds } с.
card-curse_doll = Кукла вуду
about_card-curse_doll = Проклинает врагов в области на { $seconds } с: любой урон по ним выше на { $percent }%.
card-poison_cloud = Облако яда
about_card-poison_cloud = Отравляет всех в широкой области на { $lasts } с, сквозь любую броню. Строения получают { $percent }% урона.
card-hailstorm = Град
about_card-hailstorm = Град идёт { $lasts } с. Каждая градина ранит и на { $seconds } с замедляет движение и атаки на { $percent }%.
card-rat_pack = Стая крыс
about_card-rat_pack = { $count ->
    [one] { $count } мелкий кусака
    [few] { $count } мелких кусаки
    [many] { $count } мелких кусак
   *[other] { $count } мелких кусак
}. Задавят числом любого, кто бьёт по одной цели.
card-pike_squad = Пикинёры
about_card-pike_squad = { $count ->
    [one] { $count } боец
    [few] { $count } бойца
    [many] { $count } бойцов
   *[other] { $count } бойцов
} с длинными пиками. Двойной урон всем, кто мчится с разгона.
card-bat_flock = Нетопыри
about_card-bat_flock = { $count ->
    [one] { $count } быстрый летун
    [few] { $count } быстрых летуна
    [many] { $count } быстрых летунов
   *[other] { $count } быстрых летунов
}. Тем, кто бьёт только по земле, их не достать.
card-bomber = Бомбист
about_card-bomber = Бросает бомбы, накрывая целые толпы на земле.
card-shield_maiden = Дева щита
about_card-shield_maiden = Враги рядом обязаны бить её. Её пузырь выдержит { $hits ->
    [one] { $hits } удар
    [few] { $hits } удара
    [many] { $hits } ударов
   *[other] { $hits } ударов
} любой силы.
card-shade = Тень
about_card-shade = Под завесой: в неё стреляют в последнюю очередь, а урон по ней вдвое меньше. Прыгает на стрелков, нанося x{ $times } урона.
card-boar_rider = Вепрегон
about_card-boar_rider = Быстрый налётчик: прыгает через реку и с разгона бьёт строения и боссов.
card-harpooner = Гарпунщик
about_card-harpooner = Редкие, но мощные броски по земле и воздуху. Стаскивает летуна на землю на { $seconds } с.
card-plague_doctor = Чумной доктор
about_card-plague_doctor = Лечит бойцов вокруг и снимает с них яд, проклятия и замедление.
card-storm_mage = Маг бури
about_card-storm_mage = Его молния скачет с цели ещё на две, на земле и в воздухе.
card-bomb_balloon = Шар с бомбами
about_card-bomb_balloon = Летучий налётчик с очень тяжёлыми бомбами. Падая, сбрасывает последнюю.
card-stone_golem = Каменный голем
about_card-stone_golem = Огромный медленный налётчик. Пока он держит удар, пускай следом остальных.
card-flak_nest = Зенитка
about_card-flak_nest = Её снаряды рвутся среди летунов. По земле не бьёт. Со временем ломается.
card-ballista = Баллиста
about_card-ballista = Урон по одной цели растёт до x{ $times }. Оглушение или смена цели сбрасывают рост.
card-barracks = Казарма
about_card-barracks = Выпускает пикинёра раз в { $every } с. Со временем ломается.
card-mana_well = Родник маны
about_card-mana_well = Даёт 1 ману раз в { $every } с. Если устоит, окупится с лихвой.
card-flare = Фаер
about_card-flare = Падает куда угодно. Ненадолго снимает завесу с врагов вокруг и отвлекает их на себя.
card-rolling_log = Бревно
about_card-rolling_log = Катится вперёд, раня и отталкивая всех наземных врагов на пути.
card-gale = Вихрь
about_card-gale = Сметает врагов с широкой области в кучу — как раз под взрыв.
card-tar_pit = Смола
about_card-tar_pit = На { $lasts } с замедляет наземных врагов на { $percent }% и слегка обжигает. Вспыхивает от горящего врага.
card-meteor = Метеор
about_card-meteor = Сокрушительный удар по малой области. Падает через { $delay } с после призыва.

## Guns

gun-pistol = Пистолет
gun-rifle = Карабин
gun-machine_gun = Пулемёт
gun-sniper = Снайперка
gun-shotgun = Дробовик
gun-smg = Автомат
material-scrap = Хлам
material-steel = Сталь
material-gold = Золото
material-crystal = Кристалл
material-magma = Магма
material-star = Звезда
upgrade-power = Мощь
upgrade-speed = Темп
upgrade-income = Доход
upgrade_note = Ур. { $level }: +{ $now }%
upgrade_next = +{ $now }% { ICON("next") } +{ $next }%
top_level = Макс

## Stages

briefing = Сводка
fight = В бой!
hard = Хард
about_hard = Враги крепче и не отстают от твоих пушек. Без реликвий. За победу — медаль.
stage_on_hard = Этап { $n } · Хард
medal_won = Хард пройден!
first_win = За первую победу
stars = Звёзды
goal_win = Победи
goal_damage = Получи не больше { $n } урона
next_star_goal = Для новой звезды: { $n }
call_wave = Вызови волну сейчас и получи ману
stage_name-first_light = Первый луч
stage_name-quick_feet = Ноги в руки
stage_name-many_from_one = Делись и множься
stage_name-powder_day = Пахнет порохом
stage_name-heavy_steps = Тяжкая поступь
stage_name-over_the_hedge = Через изгородь
stage_name-soap_and_spit = Мыло и плевки
stage_name-shell_road = Путь панцирей
stage_name-the_last_cart = Последний обоз
stage_name-a_crown_of_goo = Корона из слизи
stage_name-eyes_in_the_reeds = Глаза в камышах
stage_name-wings_over_water = Крылья над водой
stage_name-house_call = Врача на дом
stage_name-thick_skins = Толстокожие
stage_name-a_mind_of_its_own = Себе на уме
stage_name-short_fuses = С пол-искры
stage_name-leapfrog = Чехарда
stage_name-moonless = Безлунье
stage_name-false_lights = Ложные огни
stage_name-three_mouths = Три пасти
stage_name-shield_wall = Стена щитов
stage_name-over_the_dunes = Через дюны
stage_name-three_nests = Три гнезда
stage_name-under_the_sand = Под песком
stage_name-riddle_of_the_sands = Загадка песков
stage_name-downhill = Под откос
stage_name-pickpockets = Карманники
stage_name-the_old_breach = Старая брешь
stage_name-war_drums = Бой барабанов
stage_name-belly_up = Кверху брюхом
stage_name-rime_and_reason = Иней и иже с ним
stage_name-thin_ice = Тонкий лёд
stage_name-polar_night = Полярная ночь
stage_name-special_delivery = Срочная доставка
stage_name-eye_of_the_storm = Око бури
stage_name-cold_hands = Руки стынут
stage_name-avalanche = Лавина
stage_name-the_long_crack = Длинная трещина
stage_name-hall_of_mirrors = Зеркальный зал
stage_name-deep_freeze = Морозилка
stage_name-powder_run = Пороховой путь
stage_name-tremors = Толчки
stage_name-playing_with_fire = Игра с огнём
stage_name-from_the_ashes = Из пепла
stage_name-hammer_and_tongs = Куй, пока горячо
stage_name-slag_heap = Гора шлака
stage_name-ore_cart = Вагонетка
stage_name-lodestone = Притяжение
stage_name-ash_fall = Пеплопад
stage_name-boiling_point = Точка кипения
stage_name-double_trouble = Два сапога пара
stage_name-the_nursery = Ясли
stage_name-dead_air = Мёртвый штиль
stage_name-last_barrels = Остатки пороха
stage_name-strings_attached = На ниточках
stage_name-copycats = Повторюшки
stage_name-gnawed_walls = Огрызки стен
stage_name-quick_learners = Ловят на лету
stage_name-all_of_them = Все разом
stage_name-queens_chamber = Покои королевы
terrain-hedges = Кусты
about_terrain-hedges = Пешие толпятся в проходах. Летунам всё равно.
terrain-pools = Лужи
about_terrain-pools = Замедляют всех, кто войдёт, и лечат врагов. { ICON("ice") } Лёд сковывает лужу.
terrain-sandstorm = Самум
about_terrain-sandstorm = Песчаная буря то и дело даёт врагам завесу. { ICON("wind") } Ветер её разгонит.
terrain-ice = Лёд
about_terrain-ice = Пешие ускоряются. Толкни их — и они съедут в расщелину.
terrain-vents = Жерла
about_terrain-vents = Луч или карта-заклинание подрывает светящееся жерло.
terrain-creep = Грибок
about_terrain-creep = Разрастается и даёт пешим броню. { ICON("fire") } Огонь его выжигает.
twist-kegs = Бочки
about_twist-kegs = Коснись бочки, чтобы взорвать. Дождись толпы!
twist-conveyor = Конвейер
about_twist-conveyor = Карты приходят по одной и не требуют маны.
twist-caravan = Караван
about_twist-caravan = Через поле едет повозка. Береги её.
twist-night = Ночь
about_twist-night = В темноте все враги под завесой.
twist-nests = Гнёзда
about_twist-nests = Каждое гнездо шлёт волны по своей полосе. Зажми его, чтобы разрушить.
twist-cracked_wall = Трещины в стене
about_twist-cracked_wall = Три ячейки стреляют вдвое реже. С каждой волной они меняются.
goal-kegs = Задень взрывами { $n ->
    [one] { $n } врага
    [few] { $n } врагов
    [many] { $n } врагов
   *[other] { $n } врагов
}
goal-conveyor = Одолей картами { $n ->
    [one] { $n } врага
    [few] { $n } врагов
    [many] { $n } врагов
   *[other] { $n } врагов
}
goal-caravan = Сохрани повозку
goal-night = Одолей в темноте { $n ->
    [one] { $n } врага
    [few] { $n } врагов
    [many] { $n } врагов
   *[other] { $n } врагов
}
goal-nests = Разрушь { $n ->
    [one] { $n } гнездо
    [few] { $n } гнезда
    [many] { $n } гнёзд
   *[other] { $n } гнёзд
}
goal-cracked_wall = Закончи { $n ->
    [one] { $n } волну
    [few] { $n } волны
    [many] { $n } волн
   *[other] { $n } волн
} с лучшей пушкой вне трещин

## Traits and knacks

trait-armoured = Броня
about_trait-armoured = Пули отскакивают.
trait-bubble = Пузырь
about_trait-bubble = Поглощает много попаданий.
trait-fast = Прыть
about_trait-fast = Уворачивается, пока не замедлен.
trait-flying = Полёт
about_trait-flying = Пролетает над всем.
trait-molten = Накал
about_trait-molten = Извергается, если не замедлить вдвое.
trait-regenerating = Регенерация
about_trait-regenerating = Всё время лечится.
trait-shielded = Охрана
about_trait-shielded = Урон принимает свита. Зажми охранника, чтобы целиться.
trait-swarm = Рой
about_trait-swarm = Крошечные, зато их тьма.
trait-veiled = Завеса
about_trait-veiled = Получает половину урона, если не целиться.
trait-warded = Оберег
about_trait-warded = Урон от мага вдвое меньше.
knack-spot = Метка
about_knack-spot = Метка: снимает Завесу.
knack-flak = Зенит
about_knack-flak = Зенит: крушит летунов.
knack-suppress = Подавление
about_knack-suppress = Подавление: гасит Прыть и Накал.
knack-puncture = Пробой
about_knack-puncture = Пробой: прошивает Броню.
knack-scatter = Картечь
about_knack-scatter = Картечь: накрывает Рой.
knack-shred = Разрыв
about_knack-shred = Разрыв: рвёт Пузыри и мешает лечению.
fort_starts_at = Форт на старте: { $n }
fort_recovers = Повреждения остаются. Перед каждым этапом чинится { $n }%.
also_brings = Приводит с собой
beaten_by = Поможет: { $n }
split = ДЕЛИТЬ
let_go_to_pin = Отпусти — закрепишь
let_go_to_unpin = Отпусти — открепишь
hint_link = Против черты «{ $n }»: поставь её рядом с лучшей пушкой, чтобы поделиться талантом
hint_split = Против черты «{ $n }»: брось её на «Купить», чтобы разделить и получить нужную пушку

## Enemies

unit-virus = Вирус
about_unit-virus = Идёт к форту и грызёт его.
unit-virusling = Вирусёнок
about_unit-virusling = Мелкий, шустрый и один не ходит.
unit-speeder = Шустрик
about_unit-speeder = Очень быстрый. Уходит от пуль, пока не замедлен.
unit-splitter = Матрёшка
about_unit-splitter = Погибая, распадается на вирусы помельче.
unit-healer = Знахарь
about_unit-healer = Лечит сам себя. Добивай быстрее.
unit-drifter = Планёр
about_unit-drifter = Летит над барьерами и наземными бойцами.
unit-spitter = Плевун
about_unit-spitter = Встаёт и плюётся издалека.
unit-shell = Панцирь
about_unit-shell = Пули отскакивают. Помогут Пробой, огонь или яд.
unit-mother = Мамаша
about_unit-mother = Держится позади и плодится. Зажми её и целься.
unit-spore_tower = Споромёт
about_unit-spore_tower = Пускает корни и мечет споры в форт.
unit-treasure_box = Ходячий клад
about_unit-treasure_box = Оставляет после себя ящик вещей.
unit-gnat = Мошка
about_unit-gnat = Налетает дюжинами.
unit-blister = Волдырь
about_unit-blister = Его пузырь поглощает удары любой силы.
unit-hopper = Прыгун
about_unit-hopper = Перескочит первую преграду, если не замедлить.
unit-lurker = Тихоня
about_unit-lurker = Пушки его не замечают. Зажми его или подожги.
unit-medic = Медик
about_unit-medic = Лечит всех вокруг. Целься сперва в него.
unit-leech = Пиявка
about_unit-leech = Отъедается на всём, что ставишь на её пути.
unit-bloater = Пузан
about_unit-bloater = Лопаясь, ранит своих и чужих. Подстрели пораньше!
unit-toad = Жаба
about_unit-toad = Глотает бойца и не отдаёт, пока жива.
unit-wisp = Морок
about_unit-wisp = Летает, и его трудно разглядеть.
unit-bulwark = Заслон
about_unit-bulwark = Даёт броню тем, кто сзади. Луч проходит насквозь.
unit-mortar = Мортира
about_unit-mortar = Бьёт оттуда, куда пушки сами не достают. Целься в неё.
unit-burrower = Землерой
about_unit-burrower = Прыткий и под завесой, пока не подойдёт к стене.
unit-roller = Колобок
about_unit-roller = Разгоняется. Толчок или оглушение его остановят.
unit-thief = Вор
about_unit-thief = Удирает с 3 ед. маны. Убей его, чтобы вернуть их.
unit-drummer = Бубнарь
about_unit-drummer = Ускоряет всех вокруг. Целься сперва в него.
unit-rimeback = Ледоспин
about_unit-rimeback = Огонь ненадолго растапливает его броню.
unit-skater = Фигурист
about_unit-skater = Виляет с полосы на полосу. Замедли его.
unit-carrier = Носитель
about_unit-carrier = Погибая, роняет четыре вируса.
unit-chiller = Озноб
about_unit-chiller = Морозит ячейку, пока жив. Переставь пушку!
unit-snowball = Снежок
about_unit-snowball = Катится и растёт. Бей пораньше или подожги.
unit-prism = Призма
about_unit-prism = Останавливает Луч и раздаёт пузыри.
unit-sapper = Сапёр
about_unit-sapper = Взрывается на первом, что встретит.
unit-cinder = Уголёк
about_unit-cinder = От огня только ускоряется. Нужен Лёд.
unit-phoenix = Феникс
about_unit-phoenix = Оставляет яйцо. Разбей его за 4 секунды.
unit-phoenix_egg = Яйцо феникса
about_unit-phoenix_egg = Феникс вылупится через 4 секунды.
unit-slag = Шлак
about_unit-slag = Делится надвое, и оба куска в броне.
unit-slag_half = Ком шлака
about_unit-slag_half = Мелкий, но всё ещё в броне.
unit-magnet = Магнит
about_unit-magnet = Притягивает пули, летящие мимо.
unit-twin = Клон
about_unit-twin = Оживает, если второй клон не падёт за 3 секунды.
unit-nullifier = Антимаг
about_unit-nullifier = Даёт всем вокруг оберег от мага.
unit-mimic = Мимик
about_unit-mimic = Копирует последнего сыгранного тобой бойца.
unit-adaptor = Мутант
about_unit-adaptor = Вдвое снижает урон от того, что ранило его сильнее всего.
unit-slime_half = Полуслизень
about_unit-slime_half = Убей одну половину, пока они не сошлись!
unit-slime_tyrant = Слизень-тиран
about_unit-slime_tyrant = Половины сошлись. Его ничем не замедлить.
unit-hydra_head = Голова гидры
about_unit-hydra_head = Отрастает, если не помешают огонь или Разрыв.
unit-boss_virus = Вирус-гигант
about_unit-boss_virus = Держи на нём палец, чтобы сорвать его удар.
unit-link_boss = Сверхмозг
about_unit-link_boss = Его охраняют узлы. Целься сперва в них.
unit-link_node = Узел мозга
about_unit-link_node = Охраняет босса. Зажми его и целься.
unit-slime_king = Король слизи
about_unit-slime_king = Делится надвое. Убей половину, пока они не сошлись.
unit-bog_hydra = Гидра топей
about_unit-bog_hydra = Головы охраняют её и отрастают заново.
unit-dune_scarab = Скарабей дюн
about_unit-dune_scarab = Прегради ему разгон бойцом — и жук опрокинется.
unit-frost_maw = Хладозев
about_unit-frost_maw = Морозит отмеченный ряд сетки. Переставь пушки!
unit-magma_brute = Магмовый бугай
about_unit-magma_brute = Не оттолкнуть. Извергается, если не замедлить вдвое.
unit-plague_queen = Королева чумы
about_unit-plague_queen = Разбивай яйца. Раненая, она берёт черты вылупившихся.
unit-queen_egg = Яйцо королевы
about_unit-queen_egg = Значок показывает, кто вылупится.
unit-mirage_sphinx = Сфинкс миражей
about_unit-mirage_sphinx = Двое из трёх — обманки. Метка II их развеет.
unit-sphinx_decoy = Мираж
about_unit-sphinx_decoy = Отвлекает огонь на себя, пока не получит Метку.
unit-storm_roc = Птица Рух
about_unit-storm_roc = В небе её трудно ранить. Зенит или толчок её собьют.
unit-forge_tyrant = Тиран кузни
about_unit-forge_tyrant = Разбей его наковальни, а то он их наденет.
unit-forge_anvil = Наковальня
about_unit-forge_anvil = Даёт слугам броню. Зажми её и целься.
unit-worn_anvil = Чугунные латы
about_unit-worn_anvil = Надетая наковальня принимает урон за Тирана.
unit-puppeteer = Кукловод
about_unit-puppeteer = Переманивает самого дорогого бойца и от этого растёт.
unit-nest = Гнездо
about_unit-nest = Падёт оно — стихнут и волны на его полосе.
unit-orc = Орк
about_unit-orc = Подходит и рубит. Отступи, потом бей.
unit-skeleton = Скелет
about_unit-skeleton = Держится поодаль и швыряет кости.
unit-chort = Чёрт
about_unit-chort = Несётся по прямой. Шагни в сторону.
unit-shield_orc = Орк со щитом
about_unit-shield_orc = Отбрось его точным ударом, чтобы сбить защиту.
unit-bomb_imp = Бомбобес
about_unit-bomb_imp = Отбей его подальше. Бомба ранит и его дружков.
unit-shaman = Шаман
about_unit-shaman = Лечит других из тыла. Начни с него.
unit-archer = Лучник
about_unit-archer = Стреляет через весь зал. Уйди с линии.
unit-orc_brute = Бугай
about_unit-orc_brute = Топчет всё вокруг. Сдвинет его лишь точный удар.
unit-wraith = Призрак
about_unit-wraith = Возникает за спиной. Развернись и бей.
unit-big_demon = Архидемон
about_unit-big_demon = Бьёт оземь и жжёт крестом. Раненый жжёт и промежутки.
unit-bone_lich = Костяной лич
about_unit-bone_lich = Мечет черепа и ускользает. Раненый водит тремя лучами.
unit-ogre_chief = Вождь огров
about_unit-ogre_chief = Машет, топает и таранит. Раненый машет и за спину.

## Places

place-meadow = Зелёный луг
place-swamp = Мутная топь
place-desert = Знойные дюны
place-glacier = Лютый ледник
place-volcano = Пепельный пик
place-hive = Улей
place-dungeon = Подземелье
place-crypt = Склеп
place-grove = Руины в роще
place-ice_cave = Грот льда
place-forge = Кузница
place-throne = Тронный зал

## Home

home = Домой
continue = Продолжить
play = Играть
done = Готово
ok = ОК
upgrades = Улучшения
deck = Колода
shop = Лавка
tasks = Квесты
boxes = Ящики
boosts = Бусты
grimoire = Гримуар
arena = Арена
endless = Выживание
daily = Бой дня
replays = Повторы
settings = Настройки
welcome_back = С возвращением!
away_note = В течение { $hours ->
    [0] { $minutes } мин
   *[other] { $hours } ч { $minutes } мин
} твои пушки приносили { $rate ->
    [one] { $rate } монету
    [few] { $rate } монеты
    [many] { $rate } монет
   *[other] { $rate } монет
} в секунду — это { $share }% их дохода в бою. Без тебя они работают до { $most ->
    [one] { $most } часа
    [few] { $most } часов
    [many] { $most } часов
   *[other] { $most } часов
}.
collect = Забрать

## Deck and Grimoire

in_battle = В бою
in_reserve = В запасе
level = Ур. { $n }
level_up = Повысить
card_level = Уровень { $level }. Каждый даёт +{ $gain }% к урону и здоровью.
swap_for = Взять в бой вместо:
mixes = Смеси
bestiary = Бестиарий
mixes_found = Найдено { $found } из { $all }: +{ $bonus }% к урону магией
enemies_met = Встречено { $found } из { $all }

## Shop, boxes and tasks

coins = Монеты
diamonds = Алмазы
card_copies = Копии карт
minutes = { $n } мин
item-air_support = Авиапомощь
about_item-air_support = Сбрасывает груз на врагов. Нажми на него: там припасы.
item-free_fire = Шквал огня
about_item-free_fire = Супероружие на { $n } с.
item-split_second = Доля секунды
about_item-split_second = Резко ускоряет стрельбу на { $n } с.
boost-double_profit = Двойной доход
about_boost-double_profit = Доход пушек x{ $n } на { $minutes } мин боя.
boost-multi_gold = Богатство x{ $n }
about_boost-multi_gold = Все монеты x{ $n } на { $minutes } мин боя.
boost-auto_merge = Автослияние
about_boost-auto_merge = Само соединяет двойников. На { $minutes } мин боя.
about_hours = Получи { ICON("coin") }{ $coins } сразу (как за { $hours } ч вне игры).
about_box = Ищи в разделе «Ящики».
box-item = Ящик вещей
box-task = Ящик квеста
box-lucky = Ящик удачи
box-draw = Колесо удачи
open = Открыть
spin = Крути
odds = Шансы
claim = Взять
tasks_today = Сегодня
tasks_lasting = Без срока
tasks_renew = Новые квесты через { $hours } ч { $minutes } мин
task-kill = Одолей { $n ->
    [one] { $n } врага
    [few] { $n } врагов
    [many] { $n } врагов
   *[other] { $n } врагов
}
task-kill_boss = Одолей { $n ->
    [1] босса
    [one] { $n } босса
    [few] { $n } боссов
    [many] { $n } боссов
   *[other] { $n } боссов
}
task-kill_elite = Одолей { $n ->
    [one] { $n } мини-босса
    [few] { $n } мини-боссов
    [many] { $n } мини-боссов
   *[other] { $n } мини-боссов
}
task-fuse = Соедини пушки { $n ->
    [one] { $n } раз
    [few] { $n } раза
    [many] { $n } раз
   *[other] { $n } раз
}
task-buy_gun = Купи { $n ->
    [one] { $n } пушку
    [few] { $n } пушки
    [many] { $n } пушек
   *[other] { $n } пушек
}
task-upgrade = Купи { $n ->
    [one] { $n } улучшение
    [few] { $n } улучшения
    [many] { $n } улучшений
   *[other] { $n } улучшений
}
task-win_stage = Выиграй { $n ->
    [one] { $n } этап
    [few] { $n } этапа
    [many] { $n } этапов
   *[other] { $n } этапов
}
task-win_three_stars = Победи { $n ->
    [1] на три звезды
    [one] { $n } раз на три звезды
    [few] { $n } раза на три звезды
    [many] { $n } раз на три звезды
   *[other] { $n } раз на три звезды
}
task-cast_spell = Сотвори { $n ->
    [one] { $n } заклинание
    [few] { $n } заклинания
    [many] { $n } заклинаний
   *[other] { $n } заклинаний
}
task-pick_element = Выбери { $n ->
    [one] { $n } стихию
    [few] { $n } стихии
    [many] { $n } стихий
   *[other] { $n } стихий
}
task-play_card = Сыграй { $n ->
    [one] { $n } карту
    [few] { $n } карты
    [many] { $n } карт
   *[other] { $n } карт
}
task-use_item = Примени { $n ->
    [one] { $n } предмет
    [few] { $n } предмета
    [many] { $n } предметов
   *[other] { $n } предметов
}
task-use_super = Примени Супер { $n ->
    [one] { $n } раз
    [few] { $n } раза
    [many] { $n } раз
   *[other] { $n } раз
}
task-open_box = Открой { $n ->
    [one] { $n } ящик
    [few] { $n } ящика
    [many] { $n } ящиков
   *[other] { $n } ящиков
}
task-clear_wave = Отбей { $n ->
    [one] { $n } волну
    [few] { $n } волны
    [many] { $n } волн
   *[other] { $n } волн
} на Арене
task-endless_kill = Одолей { $n ->
    [one] { $n } врага
    [few] { $n } врагов
    [many] { $n } врагов
   *[other] { $n } врагов
} в Выживании
task-find_mix = Найди { $n ->
    [one] { $n } смесь
    [few] { $n } смеси
    [many] { $n } смесей
   *[other] { $n } смесей
}
task-clear_stage = Пройди этап { $n }
task-own_gun_level = Собери пушку уровня { $n }

## Arena, Endless, Daily and replays

about_arena = Шесть залов и десять жизней. Точный удар серединой взмаха отбрасывает врага: целься в стену, шипы или яму.
about_endless = Новая сетка, новый маг и чума без конца. Каждый убитый враг — очко.
earlier_daily = { $n ->
    [1] Вчерашний Бой дня
    [one] Бой дня, { $n } день назад
    [few] Бой дня, { $n } дня назад
    [many] Бой дня, { $n } дней назад
   *[other] Бой дня, { $n } дней назад
}
finish_run = Доиграть: { $n }
about_daily = Сегодняшнее Выживание: у всех игроков одинаковые волны и колода.
best_time = Лучшее время: { $n }
best_waves = Рекорд: { $won } из { $all ->
    [one] { $all } волны
    [few] { $all } волн
    [many] { $all } волн
   *[other] { $all } волн
}
best_kills = Рекорд: { $n }
sword-apprentice = Короткий меч
sword-knight = Клинок рыцаря
sword-cleaver = Тесак
sword-sunblade = Меч солнца
about_sword-apprentice = Быстрый и надёжный.
about_sword-knight = Бьёт оттуда, куда орку не дотянуться.
about_sword-cleaver = Медленный, зато оглушает и отбрасывает даже краем.
about_sword-sunblade = Короткий и очень быстрый. Поджигает.
sword_figures =
    Урон { $damage } · Длина { $reach }
    Взмахов в секунду { $swings } · Сила от { $tip } до { $centre }
door_element = Стихия
leads_to = Далее: { $n }
hazards = Ловушки
blasts = Взрывы
space_key = Пробел
arena_health = У всех, кроме боссов, на { $n }% больше здоровья.
arena_tier-crowds = Волны длиннее.
arena_tier-keen = Враги ходят и бьют быстрее.
arena_tier-roused = Боссы начинают со второй фазы.
arena_tier-cruel = Удары врагов отнимают по две жизни.
arena_tier-frenzied = Врагов больше, и бьют они в два с лишним раза чаще.
no_replays = Заверши бой — и сможешь посмотреть его здесь.
the_end = Конец
replay_other_terms = Несравнимо: счёт этого повтора — { $n }, но условия были не те, что в нынешней игре.
not_comparable = Несравнимо
replay_too_heavy = Этот повтор намного тяжелее любого настоящего боя, поэтому он остановлен.
replay_verified = Повтор прошёл проверку. Счёт { $n } — настоящий.
replay_diverged = Этот повтор не приводит к записанному результату.
scenario_over = Сценарий подошёл к концу.

## Settings

setting-music = Музыка
setting-effects = Звуки
setting-haptics = Вибрация
setting-left_handed = Для левши
setting-shake = Тряска экрана
setting-turning = Поворот к ближнему врагу
setting-flashes = Вспышки
setting-damage_numbers = Цифры урона
setting-battery_saver = Экономия заряда
setting-high_frame_rate = Больше 60 кадров в секунду
language_name = Русский
decimal_mark = ,
percent = { $n }%
list_separator = ,{" "}
# The digits that each step of a large number stands for: 3, or 4 where numbers go by ten thousands.
large_number_digits = 3
# The suffix of each step, with a space between them. A _ is written as a no-break space, as in 1,5_Mio.
large_number_suffixes = _тыс _млн _млрд _трлн _квдр _квнт _скст _септ _окт _нон
language = Язык
options = Опции
your_save = Сохранение
about_game = Об игре
text_size = Размер текста
text_size-normal = Обычный
text_size-large = Крупный
text_size-largest = Огромный
export = Код в буфер
export_file = В файл
import = Импорт
reset = Сброс
restore = Вернуть
privacy = Данные
licences = Лицензии
credits = Авторы
report = Сообщить о проблеме
version = Версия { $n }
exported = Сохранение в буфере обмена
exported_without_battles = Скопировано без неоконченных боёв. Кнопка «В файл» сохранит и их.
imported = Игра загружена
restored = Прежняя игра вернулась
ask_import = Заменить твой прогресс сохранением из буфера обмена? Если оно в файле, сначала открой его и скопируй текст.
ask_import_in_browser = Заменить твой прогресс другим сохранением? Дальше нужно вставить его код или выбрать файл.
ask_reset = Стереть прогресс и начать с этапа 1?
ask_restore = Вернуться к игре, которая была до последнего сброса или импорта? Пройдено этапов: { $stages }. Алмазов: { $diamonds }.
credits_text = Игра, графика и звук — команда Fusehold, по лицензии MIT или Apache 2.0.

    Сделано на Rust, Bevy и Kira.

    Шрифты — по лицензии SIL Open Font License. Их авторы указаны в разделе «Лицензии».

## Notices

notice = Внимание
notice_restored = Последнее сохранение повреждено, поэтому открыто предыдущее.
notice_lost = Сохранение повреждено, и открыть его не удалось. Его копия оставлена, начата новая игра.
notice_newer = Это сохранение из более новой версии. Оно не тронуто, но до обновления игры ничего сохраняться не будет.
notice_unreadable = Сохранение сейчас не читается. Оно не тронуто, но в этот раз ничего сохраняться не будет.
notice_in_use = Это сохранение занято другой копией игры, поэтому здесь ничего сохраняться не будет.
notice_not_saved = Не удалось сохраниться. Можно играть дальше: игра будет пробовать снова.
notice_disk_full = Не удалось сохраниться. Освободи место. Можно играть дальше: игра будет пробовать снова.
notice_no_storage = Браузер не даёт игре ничего хранить, и прогресс пропадёт вместе с вкладкой. Разреши данные сайта или перед уходом экспортируй сохранение в настройках.
notice_no_spare = Прогресс сохранён, но запасную копию записать не удалось.
notice_no_replay = Не удалось сохранить повтор этого боя.
notice_not_replaced = Не удалось оставить копию твоей игры, поэтому ничего не изменилось.
notice_dropped = Часть сохранения не читается и была пропущена. Остальное цело, а оригинал не стёрт.
notice_not_imported = Во вставленном тексте нет целого сохранения. Скопируй весь код и попробуй снова. Ничего не изменилось.
notice_other_rules = Этот бой сыгран по старым правилам, его нельзя ни показать, ни проверить.
notice_written = Файл записан сюда:
notice_failed = Не получилось.

## Testers

tester = Меню тестера
tester_note = Это отдельное сохранение. Твоё в безопасности.
unlock_all = Открыть всё
frame_times = Время кадра
benchmark = Бенчмарк
back_to_my_save = Моя игра
jump_to_stage = Перейти к этапу
frame_report = Кадры: медиана { $median } мс, 99-й процентиль { $slow } мс

## What a long press says of an icon

icon-air_support = { item-air_support }
icon-ammo = Перезарядка
icon-arena = { arena }
icon-arrow_up = Можно повысить уровень
icon-auto_merge = { boost-auto_merge }
icon-back = Назад
icon-battery = { setting-battery_saver }
icon-cards = { source-cards }
icon-check = Выбрано или готово
icon-clock = Время
icon-close = Выключено или нельзя
icon-coin = { coins }
icon-crown = Мини-босс
icon-daily = { daily }
icon-deck = { deck }
icon-double_profit = { boost-double_profit }
icon-draw = { box-draw }
icon-endless = { endless }
icon-export = Поделиться
icon-fire = { element-fire }
icon-flash = { setting-flashes }
icon-free_fire = { item-free_fire }
icon-frozen = Заморожено
icon-cracked = Трещина: темп вдвое ниже
icon-story = { story }
icon-gear = { settings }
icon-gem = { diamonds }
icon-grimoire = { grimoire }
icon-guns = { source-guns }
icon-hand = Нажми здесь
icon-haptics = { setting-haptics }
icon-hard = Хард
icon-horn = Следующая волна
icon-medal = Медаль за Хард
icon-medal_empty = Медаль ещё не получена
icon-pin = Закреплено
icon-split = Разделить
icon-heart = Жизнь
icon-heart_empty = Потерянная жизнь
icon-home = { home }
icon-ice = { element-ice }
icon-import = { import }
icon-income = Доход в монетах за секунду
icon-info = Подробнее
icon-item_box = { box-item }
icon-item_box_open = { box-item }
icon-language = Язык
icon-left_hand = { setting-left_handed }
icon-lock = Закрыто
icon-lucky_box = { box-lucky }
icon-lucky_box_open = { box-lucky }
icon-mage = { source-mage }
icon-mana = Мана: ею платят за карты
icon-map = Карта этапов
icon-multi_gold = Больше монет
icon-music = { setting-music }
icon-next = Далее
icon-numbers = { setting-damage_numbers }
icon-pause = Пауза
icon-play = { play }
icon-power = { upgrade-power }
icon-replay = { replays }
icon-report = { report }
icon-restart = { restart }
icon-shake = { setting-shake }
icon-turn = { setting-turning }
icon-shield = Здоровье форта
icon-shop = { shop }
icon-skull = { defeat }
icon-sound = { setting-effects }
icon-speed = { upgrade-speed }
icon-split_second = { item-split_second }
icon-star = Звезда получена
icon-star_empty = Звезда ещё впереди
icon-task_box = { box-task }
icon-task_box_open = { box-task }
icon-tasks = { tasks }
icon-trash = Продать пушку
icon-trophy = { victory }
icon-undo = { undo }
icon-upgrade = { upgrades }
icon-wind = { element-wind }
battle_speed = Скорость боя
boss_health = Здоровье босса
enemies_to_come = Осталось врагов
watch = Смотреть

## The story

story = Сюжет
after_stage = После этапа { $n }
scene-opening = Фонарщик
scene-the_thread = Нить
scene-out_of_the_swamp = Прочь из топи
scene-the_last_drop = Последняя капля
scene-a_cold_night = Холодная ночь
scene-the_hive = Где кончается нить
scene-ending = Дома
story-lamps = У Фитилька только и было забот, что фонари да ромашка.
story-plague = Потом пришла чума, а гарнизон ушёл.
story-idea = Но пушки остались. И Фитилька осенило.
story-thread = От короны короля тянулась лиловая нить. Кто-то держал её за другой конец.
story-soaked = Фитилёк промок по самую бороду. Ромашка была счастлива как никогда.
story-water = Осталась одна капля. Он не раздумывал.
story-shelter = Он согревал ромашку шляпой. А медведь без всяких просьб согревал его.
story-ridge = Все нити вели сюда. И на этот раз никто не сбежал.
story-fall = Королева пала, и десять тысяч нитей обвисли.
story-daisy = Он нёс её всю дорогу. Кажется, здесь ей самое место.
story-home = Вечером Фитилёк зажёг фонари. И не один.
your_campaign = Твой поход
medals = Медали
enemies_defeated = Повержено врагов
bosses_defeated = Повержено боссов
guns_fused = Слияний пушек
spells_cast = Заклинаний
cards_played = Сыграно карт
what_next = Что дальше?
next_hard = На каждом этапе ждёт медаль.
next_endless = Все земли, все боссы.
next_daily = Каждый день новый забег.
next_arena = Фитилёк берётся за меч.

## The Duel

beats = Бьёт
loses_to = Уступает
duel = Дуэль
duel_deck = Колода дуэли
duel_deck_note = В дуэли у всех карт уровень 1.
duel_numbers = На уровне 1, в дуэли
draw = Ничья
face_to_face = Лицом к лицу
about_face_to_face = Положите телефон между собой. Каждый выбирает колоду со своей стороны.
near_wins = Победа синих!
far_wins = Победа красных!
rematch = Реванш
rivals = Соперники
next_rival = Следующий
league_locked = Пройди предыдущую лигу, чтобы открыть эту.
league_opened = { $n } открыта!
new_card = Новая карта
preset = Колода { $n }
to_be_won = Ещё не выиграны
won_from_rival = Этой картой владеет { $n }. Победи в Дуэли и забери её.
won_from_stage = Пройди этап { $n }, чтобы получить эту карту.
their_deck = Чужая колода
your_deck = Твоя колода
prize = Приз: { $n }
change_deck = Колода
by_weakest_tower = Проиграла самая слабая башня.
ask_forfeit = Покинуть дуэль? Это поражение, но ты ничего не теряешь.
figure = { $n }
stat_health = Здоровье
stat_health_here = Здоровье в этом бою
stat_damage = Урон
stat_every = Секунд на удар
stat_range = Дальность
stat_speed = Скорость
stat_radius = Радиус
stat_lasts = Длительность, с
hits_ground = Бьёт только по земле
hits_air = Бьёт только по воздуху
hits_both = Бьёт по земле и воздуху
hits_strongholds = Налётчик: бьёт только строения и боссов
feature-duel = Дуэль
icon-duel = Дуэль
icon-tower = Взято башен
icon-two_players = Лицом к лицу
banner-double_mana = Двойная мана!
banner-sudden_death = До первой башни!
lesson-duel = Победи в дуэли и получи карту
lesson-march = Для атаки перетащи бойца к мосту
lesson-defend = Обороняйся у своей башни: она поможет
lesson-bombard = Заклинания достают везде. Брось одно на бойца
league-straw = Соломенная лига
league-timber = Дубовая лига
league-iron = Железная лига
league-silver = Серебряная лига
league-gold = Золотая лига
league-crystal = Хрустальная лига
style-push = Натиск
style-cycle = Налёты
style-siege = Осада
style-air = Небо
style-bait = Рои
style-counter = Отпор
about_style-push = Копит силы для одного мощного удара.
about_style-cycle = Снова и снова шлёт дешёвых налётчиков.
about_style-siege = Обстреливает твои башни из-за реки.
about_style-air = Летит над рекой и твоими наземными бойцами.
about_style-bait = Роёв больше, чем у тебя заклинаний.
about_style-counter = Отбивается, а потом ведёт уцелевших в атаку.

## Its rivals

rival-pip = Пип
rival_greets-pip = Чур, ты начинаешь! Мы с гусями щиплемся только в ответ.
rival_wins-pip = Ой! Это я? Давай ещё, у тебя почти вышло.
rival_loses-pip = Здорово! Даже гусь хвалит. Слышишь: «Га!»
rival-barnaby = Барнаби
rival_greets-barnaby = Я ращу одну тыкву в год. Погоди, вот она покатится.
rival_wins-barnaby = Долго зреет, да не остановишь. Угощайся пирогом.
rival_loses-barnaby = Всмятку! Ну что ж, будет каша на всех.
rival-tansy = Пижма
rival_greets-tansy = Живо, живо! Мелкие, много, слева и справа!
rival_wins-tansy = Уже всё? То есть славно побегали! Ещё? Ещё!
rival_loses-tansy = Я всего на минутку вздремнула. Это у нас семейное.
rival-old_moss = Дед Мох
rival_greets-old_moss = Я посижу, росточек. В гости ходят мои катапульты.
rival_wins-old_moss = Триста лет, а вставать так и не пришлось.
rival_loses-old_moss = Сижу как пень! Хотя я и есть пень.
rival-wren = Чижик
rival_greets-wren = У меня всё с крыльями или на ниточке. Гляди вверх!
rival_wins-wren = Какова петля, а? Потом дам подержать нитку.
rival_loses-wren = Опять застрял на дереве. Метко! Лестницы нет?
rival-hob = Хоб
rival_greets-hob = Тут всего пара мышат. Давай, потрать заклинание.
rival_wins-hob = Это были ещё мелкие мыши. На ужин останешься?
rival_loses-hob = Меня раскусили! Ладно, посуду мою я.
rival-marta = Марта
rival_greets-marta = Дам тесту подойти, солнышко. А там — весь противень.
rival_wins-marta = Пропеклось на славу! Бери булочку, заслуженно.
rival_loses-marta = Вот и блин комом. Хорошо, что я люблю блины.
rival-flick = Щелчок
rival_greets-flick = Жёлуди дёшевы, и у меня их без счёта. Лови!
rival_wins-flick = Понемножку, по одному. Вот тебе и на орехи!
rival_loses-flick = Где-то я зарыл план получше. Но где?
rival-gudrun = Гудрун
rival_greets-gudrun = Сперва плотина, потом катапульта. Потом пригнись.
rival_wins-gudrun = Поберегись! Не горюй, помогу отстроиться.
rival_loses-gudrun = Чистая работа. Этот ствол мне не по зубам.
rival-sorrel = Ренар
rival_greets-sorrel = Только после тебя. Мой конёк — ответный укол.
rival_wins-sorrel = Чудный выпад. Я лишь вернул его владельцу.
rival_loses-sorrel = Лиса перехитрили! Только курам ни слова.
rival-kestrel = Пустельга
rival_greets-kestrel = Эскадрилья, ввысь! Славная стена. Ворота нам ни к чему.
rival_wins-kestrel = Мягкая посадка. Выше нос, курсант: мы были там.
rival_loses-kestrel = Перья помяты, гордость цела. Отдаю честь!
rival-nettle = Крапива
rival_greets-nettle = Бей моих пчёлок, золотце. Ужалят-то следующие.
rival_wins-nettle = Всё ушло на первый рой? На-ка, отведай медку.
rival_loses-nettle = Ой, жжётся! Так вот оно каково!
rival-brock = Брок
rival_greets-brock = Если стало тихо — я гружу большую вагонетку.
rival_wins-brock = У неё нет тормозов. А стойкости тебе не занимать.
rival_loses-brock = Сам себе яму вырыл. И ведь хорошую.
rival-zia = Зия
rival_greets-zia = Почта! Мелкие посылки, одна за другой. Распишись!
rival_wins-zia = Это была последняя посылка. Завтра в то же время?
rival_loses-zia = Возврат отправителю! Даже я так быстро не вожу.
rival-sir_tam = Сэр Тэм
rival_greets-sir_tam = Постучи в мою раковину, друг. Я отвечу. Со временем.
rival_wins-sir_tam = Я ринулся в атаку во вторник. Благодарю за ожидание.
rival_loses-sir_tam = Сдаюсь! Молю, отвернись: отступаю я долго.
rival-ottoline = Оттолина
rival_greets-ottoline = Отдать якорь, беречь катапульты и мой чай!
rival_wins-ottoline = Славный залп, и ни капли не пролито. Чашечку?
rival_loses-ottoline = Потопили! Какая удача, что я не тону.
rival-vesper = Веспер
rival_greets-vesper = Добрый вечер. Сейчас залетит вся моя родня.
rival_wins-vesper = Дивная ночь. Заходи, зависнем ещё.
rival_loses-vesper = Если висеть вниз головой, это похоже на победу.
rival-quill = Квилл
rival_greets-quill = Трать заклинания на мои сноски. Сюжет будет позже.
rival_wins-quill = Вот так поворот! Не грусти: второй том — про тебя.
rival_loses-quill = Остро! А уж в колкостях я знаю толк.
rival-dune = Дюна
rival_greets-dune = Я берегу каждую каплю. А потом идёт весь караван.
rival_wins-dune = Путь долог, друг. Садись, тени хватит на двоих.
rival_loses-dune = Последняя соломинка на мой горб. И как ловко легла!
rival-yuki = Юки
rival_greets-yuki = Бросай что хочешь. Всё вернётся снежками.
rival_wins-yuki = Тише, это просто снег. Придёт и твоя весна.
rival_loses-yuki = Как горячо ты играешь. Я совсем растаяла.
rival-ember = Барон Жар
rival_greets-ember = Искра тут, искра там. Успеешь затоптать?
rival_wins-ember = Пых! Прости за брови. Они отрастут.
rival_loses-ember = Я? Потух? Самую малость. А ты просто огонь!
rival-cog = Винт
rival_greets-cog = Катапульты взведены. Посты стоят. Любезность: привет.
rival_wins-cog = Результат: расчётный. Симпатия к тебе: вне расчёта.
rival_loses-cog = Ошибка: поражение. Вторая ошибка: мне понравилось.
rival-aurel = Аурел
rival_greets-aurel = Мы заходим от солнца на золотых крыльях. Щурься.
rival_wins-aurel = Не стыдись. Я для всех ослепителен.
rival_loses-aurel = И у солнца бывает закат. Он хоть был роскошным?
rival-mirelle = Мирель
rival_greets-mirelle = Такие крошечные, блестящие рыбки. Может, колданёшь?
rival_wins-mirelle = На крючке, прелесть моя! Но я всегда отпускаю.
rival_loses-mirelle = Ни поклёвки! Вот такая рыбина сорвалась!
rival-granite = Гранит
rival_greets-granite = Ничего. Ничего. Ничего. Потом — лавина.
rival_wins-granite = Хорошо стоишь. Я в этом разбираюсь.
rival_loses-granite = Гора сдвинута с места. Я... тронут.
rival-tempo = Темпо
rival_greets-tempo = Короткие ноты, без пауз, с каждым тактом быстрее. Престо!
rival_wins-tempo = Браво! Тебе не хватило всего полтакта.
rival_loses-tempo = Мой финал украден! На бис, я требую на бис!
rival-bastia = Бастия
rival_greets-bastia = Я со своей крепостью. Катапульты прилагаются.
rival_wins-bastia = Храбрая осада, кроха. Слоны такого не забывают.
rival_loses-bastia = Тот самый шаткий кирпич! Так и знала, что-то забыла.
rival-nimbus = Нимбус
rival_greets-nimbus = Прогноз на сегодня: крылья, к вечеру ещё крылья.
rival_wins-nimbus = Всего лишь грибной дождик. Держи радугу.
rival_loses-nimbus = Так это и есть земля? Мило! Часто тут бываешь?
rival-masque = Маска
rival_greets-masque = Подвох в этой толпе или в следующей? Колдуй — узнаешь.
rival_wins-masque = Нужное заклинание? Оно ушло ещё в первом акте.
rival_loses-masque = Маска сорвана! А под ней, представь себе, улыбка.
rival-regent = Регент
rival_greets-regent = Покажи, на что хватит сил. Я всё верну с процентами.
rival_wins-regent = Не сегодня. Но корону я лишь храню до поры.
rival_loses-regent = Наконец-то! Бери корону. На рога она всё равно не лезла.

## Relics and the Outbreak

relics = Реликвии
relics_found = Найдено { $found } из { $all }
choose_relic = Выбери реликвию
for_chapter = Она твоя до конца главы.
relics_owed = Осталось выбрать: { $n }
for_run = Она твоя до конца забега.
take = Взять
later = Позже
works_with = В связке с
nothing_uses_it = Пока её не с чем сочетать.
can_evolve = Эволюционирует, если в заклинании нужная смесь.
evolves_with = Смесь для эволюции: { $n }.
new_evolution = Эволюция!
hint = Намёк
outbreak = Эпидемия
outbreak_stage = Эпидемия { $n }
about_outbreak = Собери колоду, выбери путь и одолей последнего босса. Начинаешь с нуля, второй попытки нет.
tier = Ступень { $n }
tier_health = У врагов на { $n }% больше здоровья.
first_tier = Победа откроет следующую ступень с новой трудностью.
paste_code = Вставить код
tap_to_choose = Нажми, чтобы выбрать
choose_card = Выбери карту
choose_discard = Отдай одну карту
give_up_card = Отдать
most_ahead = Частые черты на маршруте
go = Идём
abandon = Бросить
ask_abandon = Бросить забег? Это будет поражение.
outbreak_won = Эпидемии конец!
new_run = Заново
copy_summary = Копировать итог
about_code = Друг вставит этот код и получит тот же маршрут и те же предложения.
run_summary = Fusehold, Эпидемия, ступень { $tier }: { $won } из { $all ->
    [one] { $all } этапа
    [few] { $all } этапов
    [many] { $all } этапов
   *[other] { $all } этапов
} за { $time }
summary_copied = Скопировано. Отправь другу.
notice_no_code = Во вставленном тексте нет кода забега. Скопируй код вида OUTBREAK-0-123456 и попробуй снова.
notice_two_codes = Во вставленном тексте коды нескольких забегов. Скопируй только один.
notice_tier_locked = Ступень этого забега у тебя ещё не открыта.
feature-relics = реликвии
feature-outbreak = Эпидемия
icon-relic = Реликвия
icon-outbreak = { outbreak }
icon-rest = Привал
icon-evolution = Эволюция
lesson-outbreak = Одолей Эпидемию одной лишь смекалкой
family-grid = Сетка
family-mage = Маг
family-cards = Карты
family-bargain = Сделка
family-arena = Арена
spoil-relic = реликвия
about_spoil-relic = Выбери одну из нескольких реликвий.
spoil-card = карта
about_spoil-card = Карта уровня { $card } заменит одну из твоих.
spoil-rest = привал
about_spoil-rest = Форт чинится полностью, а каждая карта получает { $rest ->
    [one] { $rest } уровень
    [few] { $rest } уровня
    [many] { $rest } уровней
   *[other] { $rest } уровней
}.
spoil-element = стихия
about_spoil-element = Маг выбирает ещё одну.
spoil-forge = кузница
about_spoil-forge = «{ upgrade-power }» и «{ upgrade-speed }» пушек растут на { $forge ->
    [one] { $forge } уровень
    [few] { $forge } уровня
    [many] { $forge } уровней
   *[other] { $forge } уровней
}.
hardship-two_traits = Мини-боссы получают две черты.
hardship-cracked_slot = В каждой волне одна ячейка с трещиной.
hardship-overlap = Волны идут раньше и внахлёст.
hardship-no_mana = Каждый этап начинается без маны.
hardship-twists = На каждом этапе есть особое условие.
hardship-small_offers = В каждом предложении на вариант меньше.
hardship-roused_bosses = Боссы начинают со второй фазы.
hardship-forced_bargain = Твоя первая реликвия — сделка.
hardship-two_terrains = Любая местность зарастает кустами.
hardship-two_bosses = На последнем этапе два босса.
relic-crossbrace = Крестовина
about_relic-crossbrace = Пушки делятся талантами ещё и по диагонали.
relic-long_rail = Рельс
about_relic-long_rail = Пушки делятся талантом ранга II по всему ряду, но не вверх и не вниз.
relic-hot_forge = Жаркий горн
about_relic-hot_forge = При слиянии от стены идёт ударная волна.
relic-heirloom = Наследство
about_relic-heirloom = После слияния пушка { $n1 } с хранит талант родителей с рангом II и делится им.
relic-full_house = Фулл-хаус
about_relic-full_house = Если на сетке пять типов пушек, каждая волна даёт { $n1 ->
    [one] { $n1 } ману
    [few] { $n1 } маны
    [many] { $n1 } маны
   *[other] { $n1 } маны
}.
relic-lone_wolf = Одиночка
about_relic-lone_wolf = У пушки без соседей талант ранга II и на { $p2 }% больше урона.
relic-last_round = Особый патрон
about_relic-last_round = Последний патрон в магазине несёт стихии Луча.
relic-bucket_line = Подмога
about_relic-bucket_line = Пока пушка перезаряжается, соседние стреляют на { $p1 }% быстрее.
relic-forked_ray = Трезубец
about_relic-forked_ray = На первой жертве от Луча отходят ещё два.
relic-afterglow = Отблеск
about_relic-afterglow = Миг спустя Луч бьёт снова, на { $p1 }% слабее.
relic-glass_wall = Хрупкая стена
about_relic-glass_wall = Разбитый Барьер взрывается.
relic-mirror_wall = Стена-зеркало
about_relic-mirror_wall = Барьер возвращает каждый удар, а выстрелы — куда сильнее.
relic-apprentice = Подмастерье
about_relic-apprentice = Турель стреляет с талантами лучшей пушки и наносит на { $p2 }% больше урона.
relic-thermal_shock = Термошок
about_relic-thermal_shock = Если враг горит и замедлен, он теряет броню на { $n1 } с.
relic-anvil = Наковальня
about_relic-anvil = Враг, отброшенный в преграду или другого врага, оглушён на { $n1 } с.
relic-purist = Пурист
about_relic-purist = Заклинание с одинаковыми стихиями заряжается на { $p1 }% быстрее.
relic-encore = На бис
about_relic-encore = Каждая { $n1 }-я карта-заклинание бьёт ещё раз, и куда сильнее.
relic-bone_tithe = Дань костей
about_relic-bone_tithe = Павший боец возвращает { $n1 ->
    [one] { $n1 } ману
    [few] { $n1 } маны
    [many] { $n1 } маны
   *[other] { $n1 } маны
}.
relic-masonry = Кладка
about_relic-masonry = Здания стоят в { $n1 ->
    [one] { $n1 } раз
    [few] { $n1 } раза
    [many] { $n1 } раз
   *[other] { $n1 } раза
} дольше.
relic-banner = Знамя
about_relic-banner = Твои бойцы бьют стихиями Барьера.
relic-contagion = Зараза
about_relic-contagion = Когда проклятый враг гибнет, проклятие переходит ещё на двоих.
relic-overflow = Через край
about_relic-overflow = Каждая единица маны сверх предела сокращает перезарядку заклинаний на { $n1 } с.
relic-vanguard = Авангард
about_relic-vanguard = Появляясь, боец или здание оглушает врагов рядом на { $n1 } с.
relic-pauper = Бедняк
about_relic-pauper = Карты не дороже 3 маны наносят на { $p1 }% больше урона.
relic-glass_keep = Хрупкий форт
about_relic-glass_keep = Твой урон выше на { $p1 }%, но и урон по форту выше на { $p2 }%.
relic-blood_mana = Мана крови
about_relic-blood_mana = Играй карты без маны: каждая единица стоит форту { $n1 } ед. здоровья.
relic-silence = Тишина
about_relic-silence = На ману уходит на { $p2 }% меньше времени, но маг не стреляет сам.
relic-tunnel_vision = Шоры
about_relic-tunnel_vision = Пушки бьют врага под прицелом на { $p1 }% сильнее, а прочих — на { $p2 }% слабее.
relic-bounty = Куш
about_relic-bounty = Возьми сейчас ещё { $n2 ->
    [one] { $n2 } реликвию
    [few] { $n2 } реликвии
    [many] { $n2 } реликвий
   *[other] { $n2 } реликвий
}, но мини-боссов станет больше.
relic-narrow_hand = Скупая рука
about_relic-narrow_hand = Все карты дешевле на { $n2 }, но в руке на одну меньше.
relic-scrapper = Утиль
about_relic-scrapper = Проданная пушка летит во врагов как бомба, и вернуть её нельзя.
relic-slow_fuse = Долгий запал
about_relic-slow_fuse = Магазины в { $n2 ->
    [one] { $n2 } раз
    [few] { $n2 } раза
    [many] { $n2 } раз
   *[other] { $n2 } раза
} больше и под конец бьют на { $p3 }% сильнее, но перезарядка на { $p1 }% дольше.
relic-bowling = Боулинг
about_relic-bowling = Отброшенный враг ранит и оглушает всех на пути.
relic-riposte = Рипост
about_relic-riposte = Точный удар отбивает снаряды и на { $p1 }% сильнее ранит врага на замахе.
relic-cinder_step = Жаркий след
about_relic-cinder_step = Рывок оставляет огонь, который жжёт и замедляет.
relic-spellblade = Меч стихий
about_relic-spellblade = Точный удар несёт стихии Луча.
relic-quake = Тряска
about_relic-quake = Бросок о стену оглушает врагов рядом на { $n1 } с.
relic-second_wind = Второе дыхание
about_relic-second_wind = Можно сделать два рывка подряд.
relic-reaper = Жнец
about_relic-reaper = Удары краем взмаха наносят на { $p1 }% больше урона и оглушают.
relic-momentum = Инерция
about_relic-momentum = Сразу после рывка сила взмаха выше на { $n1 }, а урон — на { $p2 }%.
relic-glacier_fall = Сход ледника
about_relic-glacier_fall = Взрыв Барьера замораживает всю его полосу на { $n1 } с.
evolution_hint-glacier_fall = Когда хрупкое бьётся в самую стужу, стужа бежит дальше.
relic-storm_tree = Древо бури
about_relic-storm_tree = От Луча ветвятся молнии и оглушают дюжину врагов.
evolution_hint-storm_tree = Напои ветку о трёх концах всеми тремя стихиями — вырастет дерево.
relic-supernova = Сверхновая
about_relic-supernova = Слияние поджигает всё поле.
evolution_hint-supernova = Корми горн одним огнём, пока не раскалится добела.
relic-maelstrom = Круговерть
about_relic-maelstrom = Луч поднимает огромный вихрь, который сшибает врагов лбами.
evolution_hint-maelstrom = Одному ветру наковальню не поднять. А трём — как знать.
relic-fire_rain = Огненный дождь
about_relic-fire_rain = После каждого Луча на передних врагов падают метеоры.
evolution_hint-fire_rain = Негаснущий свет, два огня и ветер — и гляди в небо.
relic-winter_host = Зимняя рать
about_relic-winter_host = Бойцы выходят под залп замедляющего льда.
evolution_hint-winter_host = Подними флаг на двойном ветру и дай ему замёрзнуть.

## Trophies
trophy-untouched = Ни царапины
about_trophy-untouched = Выиграй этап { $n1 } или выше без урона форту.
trophy-untouched_boss = Безупречно
about_trophy-untouched_boss = Одолей босса на этапе { $n1 } или выше без урона форту.
trophy-last_stone = Последний камень
about_trophy-last_stone = Выиграй этап, когда здоровье форта не выше { $n1 }.
trophy-impatient = Подавай всех!
about_trophy-impatient = Вызови досрочно { $n1 ->
    [one] { $n1 } волну
    [few] { $n1 } волны
    [many] { $n1 } волн
   *[other] { $n1 } волн
} за этап и победи.
trophy-demolition = Подрывник
about_trophy-demolition = Взорви { $n1 ->
    [one] { $n1 } бочку
    [few] { $n1 } бочки
    [many] { $n1 } бочек
   *[other] { $n1 } бочек
} за этап и победи.
trophy-heckler = Задира
about_trophy-heckler = Сорви { $n1 ->
    [one] { $n1 } атаку
    [few] { $n1 } атаки
    [many] { $n1 } атак
   *[other] { $n1 } атак
} за этап и победи.
trophy-gunner = Без козырей
about_trophy-gunner = Выиграй этап { $n1 } или выше, не нанося урона картами.
trophy-archmage = Архимаг
about_trophy-archmage = Выиграй этап { $n1 } или выше, нанеся { $n2 }% урона магом.
trophy-general = Генерал
about_trophy-general = Выиграй этап { $n1 } или выше, нанеся { $n2 }% урона картами.
trophy-full_rack = Весь набор
about_trophy-full_rack = Выиграй этап с { $n1 ->
    [one] { $n1 } типом
    [few] { $n1 } типами
    [many] { $n1 } типами
   *[other] { $n1 } типами
} пушек на сетке.
trophy-one_gun = Одна в поле воин
about_trophy-one_gun = Выиграй этап { $n1 } или выше с одной пушкой на сетке.
trophy-alchemist = Алхимик
about_trophy-alchemist = Выиграй этап со смесью в каждом из { $n1 ->
    [one] { $n1 } заклинания
    [few] { $n1 } заклинаний
    [many] { $n1 } заклинаний
   *[other] { $n1 } заклинаний
}.
trophy-evolved = Что-то новенькое
about_trophy-evolved = Выиграй этап с реликвией, прошедшей эволюцию.
trophy-ascetic = Налегке
about_trophy-ascetic = Одолей босса на этапе { $n1 } или выше без реликвий.
trophy-hard = Без скидок
about_trophy-hard = Выиграй этап { $n1 } или выше на Харде.
trophy-hard_boss = Гроза великанов
about_trophy-hard_boss = Одолей на Харде босса этапа { $n1 } или выше.
trophy-hard_clean = Верный ответ
about_trophy-hard_clean = Выиграй на Харде этап { $n1 } или выше, получив не больше { $n2 } урона.
trophy-regicide = Долой трон
about_trophy-regicide = Выиграй этап { $n1 } на Харде.
trophy-gladiator = Гладиатор
about_trophy-gladiator = Пройди Арену.
trophy-flawless = Лёгкий шаг
about_trophy-flawless = Пройди Арену, потеряв не больше { $n1 ->
    [one] { $n1 } жизни
    [few] { $n1 } жизней
    [many] { $n1 } жизней
   *[other] { $n1 } жизней
}.
trophy-last_life = На волоске
about_trophy-last_life = Пройди Арену на последней жизни.
trophy-wrecker = Стенобой
about_trophy-wrecker = Брось врагов в стену { $n1 ->
    [one] { $n1 } раз
    [few] { $n1 } раза
    [many] { $n1 } раз
   *[other] { $n1 } раз
} за забег и победи.
trophy-steadfast = Стойкость
about_trophy-steadfast = Пройди Арену без рывков.
trophy-swordsman = Только сталь
about_trophy-swordsman = Пройди Арену без заклинаний.
trophy-return_to_sender = Возврат отправителю
about_trophy-return_to_sender = Отбей { $n1 ->
    [one] { $n1 } снаряд
    [few] { $n1 } снаряда
    [many] { $n1 } снарядов
   *[other] { $n1 } снарядов
} за забег и победи.
trophy-sprinter = Спринтер
about_trophy-sprinter = Пройди Арену за { $n1 ->
    [one] { $n1 } секунду
    [few] { $n1 } секунды
    [many] { $n1 } секунд
   *[other] { $n1 } секунд
}.
trophy-veteran = Ветеран
about_trophy-veteran = Пройди Арену на ступени { $n1 } или выше.
trophy-champion = Чемпион
about_trophy-champion = Пройди Арену на ступени { $n1 }.
trophy-shutout = Всухую
about_trophy-shutout = Победи соперника из лиги { $n1 } или выше, сохранив все башни.
trophy-blitz = Блиц
about_trophy-blitz = Победи соперника за { $n1 ->
    [one] { $n1 } секунду
    [few] { $n1 } секунды
    [many] { $n1 } секунд
   *[other] { $n1 } секунд
}.
trophy-comeback = Перелом
about_trophy-comeback = Победи соперника, потеряв { $n1 ->
    [one] { $n1 } башню
    [few] { $n1 } башни
    [many] { $n1 } башен
   *[other] { $n1 } башен
}.
trophy-thrifty = Экономия
about_trophy-thrifty = Победи соперника из лиги { $n1 } или выше, сыграв не больше { $n2 ->
    [one] { $n2 } карты
    [few] { $n2 } карт
    [many] { $n2 } карт
   *[other] { $n2 } карт
}.
trophy-duellist = Дуэлянт
about_trophy-duellist = Победи соперника из лиги { $n1 }.
trophy-cured = Карантин
about_trophy-cured = Пройди Эпидемию.
trophy-collector = Собиратель
about_trophy-collector = Пройди Эпидемию с { $n1 ->
    [one] { $n1 } реликвией
    [few] { $n1 } реликвиями
    [many] { $n1 } реликвиями
   *[other] { $n1 } реликвиями
}.
trophy-field_doctor = Полевой врач
about_trophy-field_doctor = Пройди Эпидемию на ступени { $n1 } или выше.
trophy-eradicated = Под корень
about_trophy-eradicated = Пройди Эпидемию на ступени { $n1 }.
trophy-long_night = Долгая ночь
about_trophy-long_night = Продержись { $n1 ->
    [one] { $n1 } секунду
    [few] { $n1 } секунды
    [many] { $n1 } секунд
   *[other] { $n1 } секунд
} в Выживании или в Бою дня.
trophy-thousand = Минус тысяча
about_trophy-thousand = Набери { $n1 ->
    [one] { $n1 } очко
    [few] { $n1 } очка
    [many] { $n1 } очков
   *[other] { $n1 } очков
} в Выживании или в Бою дня.
trophy-twice_evolved = Двойной дар
about_trophy-twice_evolved = Собери { $n1 ->
    [one] { $n1 } реликвию
    [few] { $n1 } реликвии
    [many] { $n1 } реликвий
   *[other] { $n1 } реликвий
} с эволюцией в Выживании или в Бою дня.

## Pages and figures
change = { $name }: { $before } { ICON("next") } { $after }
arsenal = Арсенал
guns = Пушки
knacks = Таланты
magic = Маг
supplies = Припасы
foes = Враги
dash = Рывок
about_dash = Во время рывка тебя ничто не заденет.
rank_one = Ранг I
rank_two = Ранг II
about_lending = У пушки есть свой талант и таланты соседних. Два одинаковых таланта дают ранг II.
with_upgrades = С учётом твоих улучшений.
magic_grows = Как на этапе 1. Магия растёт с этапами и уровнем мага.
enemies_grow = Базовые значения. С новыми этапами, залами и ступенями враг крепнет.
boosts_wait = Время буста идёт только в бою.
stat_level = Уровень
stat_sustained = Урон/с
stat_shots = Выстрелов/с
stat_magazine = Магазин
stat_reload = Перезарядка, с
stat_income = Монет/с
stat_width = Ширина
stat_cooldown = Перезарядка, с
stat_gun_seconds = Урон, в секундах стрельбы
stat_crate_income = Монеты, в секундах дохода
stat_crate_repair = Ремонт, %
stat_damage_times = Множитель урона
stat_speed_times = Множитель выстрелов
stat_coins_times = Множитель монет
stat_fuses_every = Секунд на слияние
stat_kills_to_charge = Убийств для заряда
element_figure-fire = Ожог/с
element_figure-ice = Холод (%)
element_figure-wind = Толчок
knack_once-spot = Снимает Завесу на { $n1 } с. +{ $p3 }% урона врагу под прицелом.
knack_twice-spot = На { $n1 } с снимает Завесу со всех рядом и наносит x{ $n2 } врагам с Завесой. +{ $p4 }% врагу под прицелом.
knack_once-flak = x{ $n1 } урона летунам.
knack_twice-flak = x{ $n1 } урона летунам.
knack_once-suppress = Каждое попадание на { $n1 } с замедляет на { $s1 }%.
knack_twice-suppress = Замедляет на { $s1 }%, прытких — на { $s2 }%, раскалённых — на { $s3 }%. Урон по тем и другим x{ $n4 }.
knack_once-puncture = { $s1 }% урона проходит сквозь броню.
knack_twice-puncture = { $s1 }% урона проходит сквозь броню, а враги с Бронёй получают x{ $n2 }.
knack_once-scatter = Каждое попадание наносит { $s1 }% урона врагам рядом.
knack_twice-scatter = { $s1 }% урона врагам рядом, а Рой получает x{ $n2 }.
knack_once-shred = Попадание снимает с Пузыря на { $n1 ->
    [one] { $n1 } удар
    [few] { $n1 } удара
    [many] { $n1 } ударов
   *[other] { $n1 } удара
} больше и ослабляет регенерацию на { $s2 }%.
knack_twice-shred = Попадание снимает с Пузыря на { $n1 ->
    [one] { $n1 } удар
    [few] { $n1 } удара
    [many] { $n1 } ударов
   *[other] { $n1 } удара
} больше и отключает регенерацию на { $n2 } с. Урон по обоим видам врагов x{ $n3 }.

## Unlocks and hints
about_feature-ray = Бьёт всех врагов на одной линии с магом.
about_feature-cards = Бойцы и заклинания: перетаскивай их на поле. Они стоят маны, а та копится сама.
about_feature-upgrades = Трать монеты, чтобы навсегда усилить все пушки.
about_feature-barrier = Стена перед магом, которая задерживает врагов.
about_feature-arena = Маг бьётся один, с мечом в руке, зал за залом.
about_feature-turret = Встаёт рядом с магом и стреляет сама.
about_feature-items = Выручат в трудный миг. В лавке есть ещё — за алмазы, добытые победами.
about_feature-tasks = Выполняй квесты и получай ящики. Звёзды теперь открывают сундуки на карте мира.
about_feature-boosts = Больше монет или автослияние на несколько минут боя.
about_feature-endless = Держись сколько сможешь. Бой дня — один забег на всех.
about_feature-super = Убитые враги заряжают ударную волну, которая бьёт по всем.
about_feature-duel = Твои карты против карт соперника. Победи и забери одну из них.
about_feature-relics = Выбери одну из трёх перед этапом. Она меняет правила до конца главы.
about_feature-outbreak = Забег с нуля по маршруту, который выбираешь ты.
show_me = Покажи
lesson-mana = Карты стоят маны. Она копится сама
slow_time = Замедление
only_in_battle = во время боя
new_material = Новый материал!
open_all = Открыть все
claim_all = Взять всё

## Defeats
advice = Совет
advice_relic = Тебя ждёт реликвия. Выбери её перед боем.
advice_guns = У тебя есть лишние монеты. Сперва купи пушки и соедини их.
advice_upgrades = Монет хватает на улучшения. Сперва купи их.
advice_cards = Мана пропала зря. Играй карту, как только на неё хватает.
advice_spells = Маловато магии. Заклинания бесплатны: применяй их, едва они готовы.
advice_dash = Маловато рывков. Сделай рывок в миг удара — и враг промахнётся.
advice_bring = Возьми в колоду карту «{ $means }». Она хороша против карты «{ $foe }».
advice_study = Главный вредитель — { $n }. Узнай, чем ответить.
hurt_fort = Что вредило форту
hurt_you = Что отняло жизни

## The Daily, replays and records
date = { $day } { $month ->
    [1] янв.
    [2] февр.
    [3] марта
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
} { $year }
twist_of_day = Условие дня: { $n }
streak = Серия: { $n ->
    [one] { $n } день
    [few] { $n } дня
    [many] { $n } дней
   *[other] { $n } дней
}
about_streak = При счёте от { $kills }: { $pay }. Раз в { $days ->
    [one] { $days } день
    [few] { $days } дня
    [many] { $days } дней
   *[other] { $days } дней
}: { $more }. Один пропуск прощается.
daily_needs = День идёт в зачёт и даёт награду при счёте от { $n }.
daily_summary = Fusehold, Бой дня, { $date }
    Счёт { $kills } за { $time }
share = Послать
end_run = Закончить
ask_end = Закончить забег сейчас? В зачёт пойдёт текущий счёт.
replay = Повтор
watch_again = Снова
challenge = Сразиться
challenge_won = Повтор побит!
challenge_lost = Повтор устоял
your_score = Ты: { $kills } за { $time }
their_score = Повтор: { $kills } за { $time }
copy_replay = Копировать для друга
paste_replay = Вставить повтор друга
replay_copied = Скопировано. Пусть друг вставит это в «Повторах».
notice_no_replay_code = Во вставленном тексте нет повтора. Сначала скопируй сообщение друга целиком.
notice_two_replays = Во вставленном тексте два разных повтора. Скопируй только один.
notice_other_version = Этот повтор сыгран в другой версии игры. Вам с другом нужна одна и та же.
refusal-run_waits = Сперва доиграй или закончи начатый забег
trophies = Трофеи
trophies_won = Получено { $won } из { $all }
new_trophy = Новый трофей!
statistics = Статистика
time_in_battle = Время в бою
stages_won = Взято этапов
best_gun_level = Уровень лучшей пушки
boxes_opened = Открыто ящиков
arena_waves_won = Отбито волн Арены
rivals_beaten = Побито соперников
endless_best = Рекорд в Выживании
longest_streak = Лучшая серия Боёв дня
outbreak_tiers_won = Взято ступеней Эпидемии

## The web page. Each is one line of plain text, since the page reads it without Fluent.

web-loading = Загрузка…
web-no_connection = Загрузка прервалась. Проверь соединение: игра пробует снова.
web-no_webgl = Игре нужен WebGL 2, а в этом браузере его нет или он выключен. Обнови браузер или попробуй другой.
web-bad_link = Эта ссылка ведёт на бой, который игра не может открыть.
web-other_tab = Игра теперь открыта в другой вкладке, и твой прогресс перешёл туда.
web-close_other_tab = Твоё сохранение занято другой вкладкой. Закрой её, и игра запустится здесь.
web-stopped = Игра остановилась из-за ошибки. Обнови страницу, чтобы продолжить с последнего сохранения.
web-ask_for_code = Вставь код сюда или выбери файл.
web-copy_by_hand = Браузер не дал игре это скопировать. Скопируй отсюда.
web-play = Играть здесь
web-reload = Обновить
web-paste = Вставить
web-choose_file = Выбрать файл
web-open = Открыть
web-cancel = Отмена
web-done = Готово
