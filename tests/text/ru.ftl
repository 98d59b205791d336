# Model-translated. A sample for the layout test, and not shipped.

stage = Этап { $n }
range = Тренировка
room_and_wave = Зал { $room } – Волна { $wave }
enemies_left = Ещё { $n }
kills = { $n ->
    [one] { $n } убийство
    [few] { $n } убийства
    [many] { $n } убийств
   *[other] { $n } убийства
}
per_second = +{ $n }/с
xp = Опыт
buy = КУПИТЬ
undo = Вернуть
super = СУПЕР
next_card = Далее
new_enemy = Новый враг: { $n }
new_gun = Новое оружие!
gun_name = { $gun } ({ $material })
banner-mini_boss = Мини-босс!
banner-swarm = Рой!
banner-boss = Босс!
banner-stalled = Чума свирепеет!
banner-next_room = Следующий зал
mage_upgrade-faster_attacks = Новый уровень: атаки быстрее
mage_upgrade-more_damage = Новый уровень: +1 к урону

lesson-fuse = Перетащи оружие на такое же
lesson-buy = Нажми, чтобы купить оружие
lesson-aim = Зажми врага, чтобы целиться
lesson-ray = Нажми, чтобы пустить Луч
lesson-cards = Перетащи карту на поле
lesson-upgrades = Усиль всё оружие сразу
lesson-barrier = Нажми, чтобы создать Барьер
lesson-arena = Выйди с мечом на Арену
lesson-walk = Веди здесь, чтобы идти
lesson-swing = Нажми или зажми для удара
lesson-turret = Нажми, чтобы вызвать Турель
lesson-items = Нажми и примени предмет
lesson-tasks = Выполняй задания ради ящиков
lesson-boxes = Открой свои ящики
lesson-boosts = В магазине появились бусты
lesson-endless = Сколько ты продержишься?
lesson-super = Нажми и ударь всех врагов

refusal-no_coins = Не хватает монет
refusal-no_diamonds = Не хватает алмазов
refusal-no_mana = Не хватает маны
refusal-none_left = Больше нет
refusal-grid_full = Нет места: объедини или продай
refusal-last_gun = Нужно хотя бы одно оружие
refusal-nothing_to_sell = Перетащи сюда оружие для продажи
refusal-nothing_to_restore = Нет прежней игры для возврата
refusal-not_ready = Ещё не готово
refusal-not_found = Ещё не найдено
refusal-locked = Пока закрыто
refusal-outside_zone = Размещай на своей стороне поля
refusal-at_top = Уже высший уровень
refusal-not_now = Не сейчас

paused = Пауза
resume = Продолжить
restart = Заново
leave = Выйти
cancel = Отмена
ask_restart = Начать этот бой заново?
ask_retreat = Покинуть этап? Оружие и монеты останутся у тебя.
victory = Победа!
defeat = Поражение
run_over = Забег окончен
defeat_note = Форт пал, но оружие и монеты остались у тебя.
waves_won = { $n ->
    [one] Отбита { $n } волна
    [few] Отбиты { $n } волны
    [many] Отбито { $n } волн
   *[other] Отбито { $n } волны
}
next_star = Ещё звезда: получи не более { $n } урона
new_best = Новый рекорд!
damage_dealt = Нанесено урона
unlocked = Открыто: { $n }
next_stage = Дальше
play_again = Ещё раз
try_again = Повторить
source-guns = Оружие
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
feature-tasks = задания и ящики
feature-boosts = бусты
feature-endless = Выживание и Бой дня
feature-super = Суперудар

mage_level = Уровень { $n }!
fresh_start = С чистого листа
pick_element = Добавь стихию к заклинанию.
pick_afresh = Маг начинает заново. Выбери стихию в подарок.
pick_to_replace = Заклинания заполнены. Замени стихию или пропусти.
pick_hint = Нажми на вариант, чтобы узнать эффект.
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
about_element-fire = Наносит { $rate } урона в секунду в течение { $seconds } с.
about_element-ice = { $percent ->
    [100] Замораживает на { $seconds } с.
   *[other] Замедляет на { $percent }% на { $seconds } с.
}
about_element-wind = Отбрасывает на { $distance ->
    [one] { $distance } шаг.
    [few] { $distance } шага.
    [many] { $distance } шагов.
   *[other] { $distance } шага.
}
mix-steam = Пар
about_mix-steam = Оставляет облако, в котором враги атакуют медленнее.
mix-wildfire = Пожар
about_mix-wildfire = Огонь перекидывается на соседей.
mix-blizzard = Метель
about_mix-blizzard = Замедляет и соседей цели.
mix-blue_flame = Синее пламя
about_mix-blue_flame = Горящие враги не лечатся.
mix-deep_frost = Лютый мороз
about_mix-deep_frost = Замедленные враги теряют броню.
mix-tornado = Торнадо
about_mix-tornado = Отброшенный враг ранит тех, кого заденет.
mix-white_flame = Белое пламя
about_mix-white_flame = Горящие враги взрываются при гибели.
mix-ice_age = Вечная зима
about_mix-ice_age = Замёрзшие враги при гибели раскалываются и морозят соседей.
mix-cyclone = Циклон
about_mix-cyclone = Вихрь стягивает врагов туда, где упала цель.
mix-scalding_steam = Жгучий пар
about_mix-scalding_steam = Оставляет облако, которое обжигает вошедших.
mix-firestorm = Огненный шторм
about_mix-firestorm = Вокруг цели сыплются угли.
mix-searing_ice = Жгучий лёд
about_mix-searing_ice = Наносит урон, когда спадает замедление.
mix-freezing_blizzard = Ледяная вьюга
about_mix-freezing_blizzard = Оставляет на земле замедляющий лёд.
mix-flaming_hurricane = Огненный ураган
about_mix-flaming_hurricane = Огненный вихрь несётся прочь от мага.
mix-frozen_tempest = Морозная буря
about_mix-frozen_tempest = От цели веером летят осколки.
mix-elemental_storm = Буря стихий
about_mix-elemental_storm = Молния переносит все три стихии ещё на трёх врагов.

card-bear_berserker = Медведь-берсерк
about_card-bear_berserker = Крепкий боец против наземных врагов. При здоровье ниже { $health }% звереет: бегает и бьёт на { $percent }% быстрее.
card-frost_ranger = Ледяная лучница
about_card-frost_ranger = Бьёт по земле и воздуху. Стрелы замедляют движение и атаки на { $percent }% на { $seconds } с.
card-winged_demon = Крылатый демон
about_card-winged_demon = Летает, бьёт по земле и воздуху. Делает рывок к дальним врагам, и первый удар наносит x{ $times } урона.
card-catapult = Катапульта
about_card-catapult = Мечет валуны в наземные группы. Дальность в шагах: { $min }–{ $max }. Со временем ломается.
card-fire_catapult = Огненная катапульта
about_card-fire_catapult = Мечет магму в наземные группы, поджигая их на { $seconds } с. Со временем ломается.
card-thunder_cloud = Грозовая туча
about_card-thunder_cloud = Бьёт всех в области, на земле и в воздухе, и оглушает на { $seconds } с.
card-curse_doll = Кукла вуду
about_card-curse_doll = Враги в области { $seconds } с получают на { $percent }% больше любого урона.
card-poison_cloud = Облако яда
about_card-poison_cloud = Отравляет всех в большой области на { $lasts } с сквозь любую броню. Постройки получают { $percent }% урона.
card-hailstorm = Град
about_card-hailstorm = Град идёт { $lasts } с. Каждая градина ранит и замедляет движение и атаки на { $percent }% на { $seconds } с.

gun-pistol = Пистолет
gun-rifle = Винтовка
gun-machine_gun = Пулемёт
gun-sniper = Снайперка
gun-shotgun = Дробовик
gun-smg = Автомат
material-scrap = Лом
material-steel = Сталь
material-gold = Золото
material-crystal = Кристалл
material-magma = Магма
material-star = Звезда
upgrade-power = Сила
upgrade-speed = Скорость
upgrade-income = Доход
upgrade_note = Уровень { $level }: +{ $now }%
    Далее: ещё +{ $gain }%
top_level = Макс.

unit-virus = Вирус
about_unit-virus = Идёт к форту и грызёт его.
unit-virusling = Вирусёнок
about_unit-virusling = Мелкий, шустрый и не даёт монет.
unit-speeder = Бегун
about_unit-speeder = Очень быстрый, но хрупкий.
unit-splitter = Делитель
about_unit-splitter = Погибая, распадается на мелкие вирусы.
unit-healer = Лекарь
about_unit-healer = Лечит себя. Добивай быстрее.
unit-drifter = Летун
about_unit-drifter = Летит над барьерами и пехотой.
unit-spitter = Плевун
about_unit-spitter = Встаёт и плюётся издалека.
unit-shell = Панцирник
about_unit-shell = Слабые удары ему нипочём. Нужны мощные, огонь или яд.
unit-mother = Матка
about_unit-mother = Плодится в тылу. Зажми её, чтобы целиться.
unit-spore_tower = Споровая башня
about_unit-spore_tower = Пускает корни и мечет споры в форт.
unit-treasure_box = Сундук
about_unit-treasure_box = Из него выпадает ящик предметов.
unit-boss_virus = Вирус-гигант
about_unit-boss_virus = Огромный и живучий. Крушит всё вокруг.
unit-link_boss = Мозг сети
about_unit-link_boss = Его защищают узлы. Сначала целься в них.
unit-link_node = Узел сети
about_unit-link_node = Защищает босса. Зажми, чтобы целиться.
unit-slime_king = Король слизней
about_unit-slime_king = Мечет слизь, а если ранен, зовёт подмогу.
unit-bog_hydra = Болотная гидра
about_unit-bog_hydra = Плюёт в три стороны и залечивает раны.
unit-dune_scarab = Скарабей дюн
about_unit-dune_scarab = В броне. Таранит твои войска.
unit-frost_maw = Ледяная пасть
about_unit-frost_maw = Её дыхание морозит всё на пути.
unit-magma_brute = Лавовый громила
about_unit-magma_brute = Издалека обрушивает метеоры.
unit-plague_queen = Королева чумы
about_unit-plague_queen = Сердце чумы. Её луч пронзает всё.
unit-orc = Орк
about_unit-orc = Подходит и рубит. Отступи, затем бей.
unit-skeleton = Скелет
about_unit-skeleton = Держится поодаль и бросает кости.
unit-chort = Чёрт
about_unit-chort = Мчится по прямой. Отойди в сторону.
unit-big_demon = Большой демон
about_unit-big_demon = Бьёт по полу. Выйди из круга.
unit-bone_lich = Костяной лич
about_unit-bone_lich = Мечет черепа веером. Проскользни между ними.
unit-ogre_chief = Вождь огров
about_unit-ogre_chief = Бьёт наотмашь и таранит с разбега.

place-meadow = Зелёный луг
place-swamp = Мрачная топь
place-desert = Знойные дюны
place-glacier = Стылый ледник
place-volcano = Пепельный пик
place-hive = Улей
place-dungeon = Подземелье
place-crypt = Склеп
place-grove = Мёртвая роща
place-ice_cave = Ледяной грот
place-forge = Кузня
place-throne = Тронный зал

home = Домой
continue = Продолжить
play = Играть
done = Готово
ok = ОК
upgrades = Улучшения
deck = Колода
shop = Магазин
tasks = Задания
boxes = Ящики
boosts = Бусты
grimoire = Гримуар
arena = Арена
endless = Выживание
daily = Бой дня
replays = Повторы
settings = Настройки
welcome_back = С возвращением!
away_note = Оружие приносило доход { $time }. Предел – { $hours } ч.
collect = Забрать

in_battle = В бою
in_reserve = В запасе
level = Ур. { $n }
level_up = Улучшить
card_level = Уровень { $level }. Каждый даёт +{ $gain }% к урону и здоровью.
swap_for = Взять в бой вместо:
mixes = Смеси
bestiary = Бестиарий
mixes_found = Найдено { $found } из { $all }: +{ $bonus }% к урону магией
enemies_met = Встречено { $found } из { $all }

coins = Монеты
diamonds = Алмазы
card_copies = Копии карт
minutes = { $n } мин
item-air_support = Авиапомощь
about_item-air_support = Сбрасывает груз на врагов. Нажми и забери припасы.
item-free_fire = Шквал огня
about_item-free_fire = Супероружие на { $n } с.
item-split_second = Доля секунды
about_item-split_second = Оружие { $n } с стреляет намного быстрее.
boost-double_profit = Двойной доход
about_boost-double_profit = Доход оружия x{ $n } на { $minutes } мин боя.
boost-multi_gold = Золото x{ $n }
about_boost-multi_gold = Все монеты x{ $n } на { $minutes } мин боя.
boost-auto_merge = Автослияние
about_boost-auto_merge = Объединяет пары за тебя { $minutes } мин боя.
about_hours = Получи { ICON("coin") }{ $coins } сразу (доход за { $hours } ч вне игры).
about_box = Ищи в разделе "Ящики".
box-item = Ящик предметов
box-task = Ящик заданий
box-lucky = Ящик удачи
box-draw = Розыгрыш
open = Открыть
spin = Крутить
odds = Шансы
claim = Забрать
tasks_today = Сегодня
tasks_lasting = Постоянные
tasks_renew = Новые задания через { $hours } ч { $minutes } мин
task-kill = Победи { $n } { $n ->
    [one] врага
   *[other] врагов
}
task-kill_boss = { $n ->
    [1] Победи босса
    [one] Победи { $n } босса
   *[other] Победи { $n } боссов
}
task-kill_elite = Победи { $n } { $n ->
    [one] мини-босса
   *[other] мини-боссов
}
task-fuse = Объедини оружие { $n } { $n ->
    [one] раз
    [many] раз
   *[other] раза
}
task-buy_gun = Купи оружие { $n } { $n ->
    [one] раз
    [many] раз
   *[other] раза
}
task-upgrade = Купи { $n } { $n ->
    [one] улучшение
    [many] улучшений
   *[other] улучшения
}
task-win_stage = Пройди { $n } { $n ->
    [one] этап
    [many] этапов
   *[other] этапа
}
task-win_three_stars = { $n ->
    [1] Победи на три звезды
    [one] Победи на три звезды { $n } раз
    [many] Победи на три звезды { $n } раз
   *[other] Победи на три звезды { $n } раза
}
task-cast_spell = Примени { $n } { $n ->
    [one] заклинание
    [many] заклинаний
   *[other] заклинания
}
task-pick_element = Выбери { $n } { $n ->
    [one] стихию
    [many] стихий
   *[other] стихии
}
task-play_card = Разыграй { $n } { $n ->
    [one] карту
    [many] карт
   *[other] карты
}
task-use_item = Используй { $n } { $n ->
    [one] предмет
    [many] предметов
   *[other] предмета
}
task-use_super = Нанеси Суперудар { $n } { $n ->
    [one] раз
    [many] раз
   *[other] раза
}
task-open_box = Открой { $n } { $n ->
    [one] ящик
    [many] ящиков
   *[other] ящика
}
task-clear_wave = Отбей { $n } { $n ->
    [one] волну на Арене
    [many] волн на Арене
   *[other] волны на Арене
}
task-endless_kill = Победи { $n } { $n ->
    [one] врага в Выживании
   *[other] врагов в Выживании
}
task-find_mix = Найди { $n } { $n ->
    [one] смесь
    [many] смесей
   *[other] смеси
}
task-clear_stage = Пройди этап { $n }
task-own_gun_level = Собери оружие { $n }-го уровня

about_arena = Шесть залов, десять жизней, один меч. За каждый зал – алмазы и карты.
about_endless = Пустая сетка, новый маг и чума без конца. Каждый убитый враг – очко.
earlier_daily = { $n ->
    [1] Вчерашний Бой дня
    [one] Бой дня, { $n } день назад
    [many] Бой дня, { $n } дней назад
   *[other] Бой дня, { $n } дня назад
}
finish_run = Доиграть: { $n }
about_daily = Сегодняшнее Выживание: одни и те же волны и колода для всех.
best_time = Лучшее время: { $n }
best_waves = Рекорд волн: { $won } из { $all }
best_kills = Рекорд: { $n }
sword-apprentice = Короткий меч
sword-knight = Клинок рыцаря
sword-cleaver = Тесак
sword-sunblade = Меч солнца
no_replays = Заверши бой, и здесь появится его повтор.
the_end = Конец
replay_other_terms = Несравнимо: счёт повтора – { $n }, но условия не те, что в сегодняшней игре.
not_comparable = Несравнимо
replay_too_heavy = Этот повтор намного тяжелее любого настоящего боя, поэтому он остановлен.
replay_verified = Повтор проверен. Счёт { $n } подтверждён.
replay_diverged = Повтор не приводит к записанному результату.
scenario_over = Сценарий завершён.

setting-music = Музыка
setting-effects = Эффекты
setting-haptics = Вибрация
setting-left_handed = Для левши
setting-shake = Тряска экрана
setting-flashes = Вспышки
setting-damage_numbers = Цифры урона
setting-battery_saver = Экономия заряда
setting-high_frame_rate = Более 60 кадров/с
language_name = Русский
decimal_mark = ,
language = Язык
options = Параметры
your_save = Сохранение
about_game = Об игре
text_size = Размер текста
text_size-normal = Обычный
text_size-large = Крупный
text_size-largest = Огромный
export = Копировать
export_file = В файл
import = Импорт
reset = Сброс
restore = Вернуть
privacy = Приватность
licences = Лицензии
credits = Авторы
report = Сообщить об ошибке
version = Версия { $n }
exported = Сохранение скопировано в буфер
exported_without_battles = Скопировано без неоконченных боёв. Кнопка "В файл" сохранит и их.
imported = Сохранение загружено
restored = Прежняя игра возвращена
ask_import = Заменить прогресс сохранением из буфера обмена? Если у тебя файл, сначала открой его и скопируй текст.
ask_reset = Стереть прогресс и начать с этапа 1?
ask_restore = Вернуться к игре до последнего сброса или импорта? Пройдено этапов: { $stages }. Алмазов: { $diamonds }.
credits_text = Игра, графика и звук: команда Fusehold, по лицензии MIT или Apache 2.0.

    Сделано на Rust, Bevy и Kira.

    Шрифты: Lilita One (Juan Montoreano), Nunito (Nunito Project Authors) и M PLUS 2 (M+ Fonts Project Authors), по лицензии SIL Open Font License.

notice = Внимание
notice_restored = Последнее сохранение повреждено, поэтому открыто предыдущее.
notice_lost = Сохранение повреждено и не открывается. Его копия оставлена, начата новая игра.
notice_newer = Сохранение сделано в более новой версии. Оно не тронуто, но до обновления игра не будет сохраняться.
notice_unreadable = Сохранение сейчас не читается. Оно не тронуто, но в этот раз игра не будет сохраняться.
notice_in_use = Сохранение занято другой копией игры, поэтому здесь ничего не сохранится.
notice_not_saved = Не удалось сохранить игру. Можно играть дальше, попытки продолжатся.
notice_disk_full = Не удалось сохранить игру. Освободи место. Можно играть дальше, попытки продолжатся.
notice_no_spare = Прогресс сохранён, но резервную копию записать не удалось.
notice_no_replay = Не удалось сохранить повтор боя.
notice_not_replaced = Не удалось сделать копию игры, поэтому ничего не изменилось.
notice_dropped = Часть сохранения не читается и пропущена. Остальное цело, оригинал не удалён.
notice_not_imported = В буфере нет полного сохранения. Скопируй весь код и попробуй снова. Ничего не изменилось.
notice_other_rules = Бой сыгран по старым правилам, его нельзя показать или проверить.
notice_written = Файл записан сюда:
notice_failed = Не получилось.

tester = Меню тестера
tester_note = Это отдельное сохранение. Твоё в безопасности.
unlock_all = Открыть всё
frame_times = Время кадра
benchmark = Бенчмарк
back_to_my_save = Моя игра
jump_to_stage = Перейти к этапу
frame_report = Кадры: медиана { $median } мс, 99-й процентиль { $slow } мс

icon-air_support = { item-air_support }
icon-ammo = Перезарядка
icon-arena = { arena }
icon-arrow_up = Можно улучшить
icon-auto_merge = { boost-auto_merge }
icon-back = Назад
icon-battery = { setting-battery_saver }
icon-cards = { source-cards }
icon-check = Выбрано или готово
icon-clock = Время
icon-close = Выключено или недоступно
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
icon-gear = { settings }
icon-gem = { diamonds }
icon-grimoire = { grimoire }
icon-guns = { source-guns }
icon-hand = Нажми здесь
icon-haptics = { setting-haptics }
icon-heart = Жизнь
icon-heart_empty = Потерянная жизнь
icon-home = { home }
icon-ice = { element-ice }
icon-import = { import }
icon-income = Монет в секунду
icon-info = Подробнее
icon-item_box = { box-item }
icon-item_box_open = { box-item }
icon-language = Язык
icon-left_hand = { setting-left_handed }
icon-lock = Закрыто
icon-lucky_box = { box-lucky }
icon-lucky_box_open = { box-lucky }
icon-mage = { source-mage }
icon-mana = Мана для розыгрыша карт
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
icon-shield = Прочность форта
icon-shop = { shop }
icon-skull = { defeat }
icon-sound = { setting-effects }
icon-speed = { upgrade-speed }
icon-split_second = { item-split_second }
icon-star = Полученная звезда
icon-star_empty = Звезда ещё не получена
icon-task_box = { box-task }
icon-task_box_open = { box-task }
icon-tasks = { tasks }
icon-trash = Продать оружие
icon-trophy = { victory }
icon-undo = { undo }
icon-upgrade = { upgrades }
icon-wind = { element-wind }
battle_speed = Скорость боя
boss_health = Здоровье босса
enemies_to_come = Осталось врагов
watch = Смотреть
