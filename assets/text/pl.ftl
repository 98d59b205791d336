## Battle

stage = Etap { $n }
range = Trening
room_and_wave = Sala { $room } · Fala { $wave }
enemies_left = Jeszcze { $n }
kills = { $n ->
    [one] { $n } wróg
    [few] { $n } wrogów
    [many] { $n } wrogów
   *[other] { $n } wrogów
}
per_second = +{ $n }/s
xp = PD
buy = KUP
undo = Cofnij
super = SUPER
next_card = Potem
new_enemy = Nowość: { $n }
new_gun = Nowa spluwa!
gun_name = { $gun } { $material }
banner-mini_boss = Miniboss!
banner-swarm = Rój!
banner-boss = Boss!
banner-stalled = Zaraza szaleje!
banner-next_room = Kolejna sala
mage_upgrade-faster_attacks = Awans: szybsze ataki
mage_upgrade-more_damage = Awans: +1 do obrażeń

## Teaching, in eight words at most

lesson-fuse = Przeciągnij spluwę na taką samą
lesson-buy = Dotknij, by kupić spluwę. Przytrzymaj, by dokupić
lesson-aim = Przytrzymaj wroga, by celować
lesson-ray = Dotknij, by rzucić Promień
lesson-cards = Przeciągnij kartę na pole
lesson-upgrades = Wzmocnij wszystkie spluwy
lesson-barrier = Dotknij, by wznieść Barierę
lesson-arena = Chwyć miecz i ruszaj na Arenę
lesson-walk = Przeciągaj tu, by iść
lesson-swing = Dotknij lub przytrzymaj, by ciąć
lesson-dash = Dotknij, by zrywem uniknąć ataku
lesson-door = Wejdź w drzwi z wybraną nagrodą
lesson-turret = Dotknij, by przyzwać Działko
lesson-items = Dotknij, by użyć przedmiotu
lesson-tasks = Wykonuj misje, zgarniaj paki
lesson-boxes = Otwórz paki
lesson-boosts = W sklepie są już bonusy
lesson-endless = Jak długo wytrzymasz?
lesson-super = Dotknij, by trafić wszystkich
lesson-trap = Dotknij beczki, by ją wysadzić
lesson-call = Wezwij falę wcześniej i zyskaj manę
lesson-pin = Zachowaj sąsiadkę: przytrzymaj, by przypiąć

## Refusals

refusal-no_coins = Za mało monet
refusal-no_diamonds = Za mało diamentów
refusal-no_mana = Za mało many
refusal-none_left = Już nie ma
refusal-grid_full = Siatka pełna: połącz lub sprzedaj
refusal-last_gun = Musisz mieć choć jedną spluwę
refusal-too_small = Spluwy ze sklepu są za małe, by je dzielić
refusal-nothing_to_sell = Przeciągnij tu spluwę, by sprzedać
refusal-nothing_to_restore = Nie ma wcześniejszej gry do przywrócenia
refusal-not_ready = Jeszcze chwila
refusal-not_found = Wciąż nieodkryte
refusal-locked = Zablokowane
refusal-few_stars = Zdobądź więcej gwiazdek w tym rozdziale
refusal-outside_zone = Wystawiaj po swojej stronie pola
refusal-at_top = To już najwyższy poziom
refusal-not_now = Nie teraz

## Pause and results

paused = Pauza
resume = Wznów
restart = Od nowa
leave = Wyjdź
cancel = Anuluj
ask_restart = Zacząć tę bitwę od początku?
ask_retreat = Opuścić etap? Zachowasz spluwy i monety.
victory = Wygrana!
defeat = Porażka
run_over = Koniec gry
defeat_note = Fort padł, ale zachowujesz spluwy i monety.
waves_won = { $n ->
    [one] { $n } odparta fala
    [few] { $n } odparte fale
    [many] { $n } odpartych fal
   *[other] { $n } odpartych fal
}
next_star = Obrażenia fortu: { $taken }. Kolejna gwiazdka: najwyżej { $n }
new_best = Nowy rekord!
damage_dealt = Zadane obrażenia
unlocked = Nowość: { $n }
next_stage = Kolejny etap
play_again = Zagraj znów
try_again = Jeszcze raz
source-guns = Spluwy
source-mage = Mag
source-cards = Karty
source-items = Przedmioty
source-super = Super
source-sword = Miecz
feature-ray = Promień
feature-cards = karty
feature-upgrades = ulepszenia
feature-barrier = Bariera
feature-arena = Arena
feature-turret = Działko
feature-items = przedmioty
feature-tasks = misje i paki
feature-boosts = bonusy
feature-endless = Bez końca i Bój dnia
feature-super = Super

## The mage

mage_level = Poziom { $n }!
fresh_start = Nowy początek
pick_element = Dodaj żywioł do jednego czaru.
pick_afresh = Mag zaczyna od nowa. Wybierz darmowy żywioł.
pick_to_replace = Wszystkie czary są pełne. Wymień żywioł lub pomiń.
pick_hint = Dotknij opcji, by zobaczyć, co daje.
confirm = Zatwierdź
skip = Pomiń
new_mix = Nowy miks!
mix_bonus = +{ $n }% do obrażeń od magii, na stałe
spell-ray = Promień
spell-barrier = Bariera
spell-turret = Działko
element-fire = Ogień
element-ice = Lód
element-wind = Wiatr
about_element-fire = Podpala na { $seconds } s. Obrażenia na sekundę: { $rate }.
about_element-ice = { $percent ->
    [100] Zamraża na { $seconds } s.
   *[other] Spowalnia o { $percent }% na { $seconds } s.
}
about_element-wind = Odpycha o { $distance ->
    [one] { $distance } krok
    [few] { $distance } kroki
    [many] { $distance } kroków
   *[other] { $distance } kroku
}.
mix-steam = Para
about_mix-steam = Zostawia chmurę, w której wrogowie atakują wolniej.
mix-wildfire = Pożoga
about_mix-wildfire = Ogień przeskakuje na sąsiadów.
mix-blizzard = Zamieć
about_mix-blizzard = Spowolnienie sięga też sąsiadów.
mix-blue_flame = Siny płomień
about_mix-blue_flame = Płonący wrogowie nie mogą się leczyć.
mix-deep_frost = Tęgi mróz
about_mix-deep_frost = Spowolnieni wrogowie tracą pancerz.
mix-tornado = Tornado
about_mix-tornado = Odepchnięty wróg rani tych, na których wpadnie.
mix-white_flame = Biały płomień
about_mix-white_flame = Wrogowie ginący w ogniu wybuchają.
mix-ice_age = Zmarzlina
about_mix-ice_age = Wrogowie ginący w lodzie pękają i zamrażają sąsiadów.
mix-cyclone = Cyklon
about_mix-cyclone = Wir ściąga innych tam, gdzie ląduje cel.
mix-scalding_steam = Parząca para
about_mix-scalding_steam = Zostawia chmurę, która parzy każdego, kto wejdzie.
mix-firestorm = Burza ognia
about_mix-firestorm = Wokół celu spada deszcz iskier.
mix-searing_ice = Piekący lód
about_mix-searing_ice = Zadaje obrażenia, gdy mija spowolnienie.
mix-freezing_blizzard = Lodowa zamieć
about_mix-freezing_blizzard = Zostawia na ziemi lód, który spowalnia.
mix-flaming_hurricane = Ognisty huragan
about_mix-flaming_hurricane = Wir ognia sunie dalej, oddalając się od maga.
mix-frozen_tempest = Mroźny sztorm
about_mix-frozen_tempest = Z celu sypie się wachlarz odłamków.
mix-elemental_storm = Burza żywiołów
about_mix-elemental_storm = Piorun niesie wszystkie trzy żywioły do trzech kolejnych wrogów.

## Cards. Their numbers come from the content.

card-bear_berserker = Miś berserker
about_card-bear_berserker = Twardziel do walki na ziemi. Poniżej { $health }% zdrowia wpada w szał: biega i bije o { $percent }% szybciej.
card-frost_ranger = Łowczyni mrozu
about_card-frost_ranger = Strzela w cele naziemne i latające. Jej strzały spowalniają ruch i ataki o { $percent }% na { $seconds } s.
card-winged_demon = Lotny demon
about_card-winged_demon = Lata, walczy na ziemi i w powietrzu. Szarżuje na dalekich wrogów, a ten pierwszy cios zadaje obrażenia x{ $times }.
card-catapult = Katapulta
about_card-catapult = Miota głazy w grupy na ziemi, na odległość od { $min } do { $max ->
    [one] { $max } kroku
    [few] { $max } kroków
    [many] { $max } kroków
   *[other] { $max } kroku
}. Z czasem się zużywa.
card-fire_catapult = Miotacz magmy
about_card-fire_catapult = Ciska magmą w grupy na ziemi i podpala je na { $seconds } s. Z czasem się zużywa.
card-thunder_cloud = Chmura gromów
about_card-thunder_cloud = Razi wszystkich na obszarze, na ziemi i w powietrzu, i ogłusza ich na { $seconds } s.
card-curse_doll = Lalka voodoo
about_card-curse_doll = Klątwa: przez { $seconds } s wrogowie na obszarze otrzymują o { $percent }% więcej wszelkich obrażeń.
card-poison_cloud = Trująca chmura
about_card-poison_cloud = Przez { $lasts } s truje wszystkich na dużym obszarze, mimo pancerza. Budowle otrzymują { $percent }% obrażeń.
card-hailstorm = Gradobicie
about_card-hailstorm = Grad pada przez { $lasts } s. Każda kulka rani oraz spowalnia ruch i ataki o { $percent }% na { $seconds } s.
card-rat_pack = Szczury
about_card-rat_pack = { $count ->
    [one] { $count } mały gryzoń
    [few] { $count } małe gryzonie
    [many] { $count } małych gryzoni
   *[other] { $count } małych gryzoni
}. Oblezą każdego, kto bije tylko jeden cel naraz.
card-pike_squad = Pikinierzy
about_card-pike_squad = { $count ->
    [one] { $count } długa pika
    [few] { $count } długie piki
    [many] { $count } długich pik
   *[other] { $count } długich pik
}. Zadają podwójne obrażenia wszystkiemu, co szarżuje.
card-bat_flock = Nietoperze
about_card-bat_flock = { $count ->
    [one] { $count } szybki lotnik
    [few] { $count } szybkich lotników
    [many] { $count } szybkich lotników
   *[other] { $count } szybkich lotników
}. Nie sięgnie ich nic, co bije tylko cele naziemne.
card-bomber = Bombiarz
about_card-bomber = Rzuca bomby, które ranią całe grupy na ziemi.
card-shield_maiden = Tarczowniczka
about_card-shield_maiden = Pobliscy wrogowie muszą ją atakować. Jej bańka pochłania { $hits ->
    [one] { $hits } cios
    [few] { $hits } ciosy
    [many] { $hits } ciosów
   *[other] { $hits } ciosów
} o dowolnej sile.
card-shade = Cień
about_card-shade = Ma Zasłonę: jest ostrzeliwany na końcu i otrzymuje połowę obrażeń. Skacze na strzelców, zadając obrażenia x{ $times }.
card-boar_rider = Dziki rycerz
about_card-boar_rider = Szybki szturmowiec na dziku. Przeskakuje rzekę i szarżuje na budowle oraz bossów.
card-harpooner = Harpunnik
about_card-harpooner = Rzuca rzadko, lecz mocno, w cele naziemne i latające. Ściąga latającego na ziemię na { $seconds } s.
card-plague_doctor = Doktor plagi
about_card-plague_doctor = Leczy jednostki wokół i zdejmuje z nich trucizny, klątwy i spowolnienia.
card-storm_mage = Mag burzy
about_card-storm_mage = Jego piorun skacze z celu na dwa kolejne, na ziemi i w powietrzu.
card-bomb_balloon = Balon bombowy
about_card-bomb_balloon = Latający szturmowiec z bardzo ciężkimi bombami. Spadając, zrzuca ostatnią.
card-stone_golem = Skalny golem
about_card-stone_golem = Wielki, powolny szturmowiec. Gdy zbiera ciosy, poślij za nim innych.
card-flak_nest = Zenitówka
about_card-flak_nest = Jej pociski wybuchają wśród latających. Nie bije celów naziemnych. Z czasem się zużywa.
card-ballista = Balista
about_card-ballista = Obrażenia w jeden cel rosną do x{ $times }. Po ogłuszeniu lub zmianie celu zaczyna od nowa.
card-barracks = Koszary
about_card-barracks = Co { $every } s wysyłają pikiniera. Z czasem się zużywają.
card-mana_well = Źródło many
about_card-mana_well = Daje 1 manę co { $every } s. Jeśli przetrwa, zwróci się z nawiązką.
card-flare = Flara
about_card-flare = Ląduje gdziekolwiek. Na chwilę odsłania wrogów wokół i ściąga na siebie ich ataki.
card-rolling_log = Kłoda
about_card-rolling_log = Toczy się naprzód, raniąc i odpychając wszystkich naziemnych wrogów na drodze.
card-gale = Wicher
about_card-gale = Zmiata wrogów z dużego obszaru w jedno miejsce, w sam raz pod wybuch.
card-tar_pit = Smoła
about_card-tar_pit = Przez { $lasts } s spowalnia naziemnych wrogów o { $percent }% i lekko ich parzy. Zapala się od płonącego wroga.
card-meteor = Meteor
about_card-meteor = Potężny cios w mały obszar. Spada { $delay } s po rzuceniu.

## Guns

gun-pistol = Pistolet
gun-rifle = Karabin
gun-machine_gun = Kaem
gun-sniper = Snajperka
gun-shotgun = Strzelba
gun-smg = Automat
material-scrap = ze złomu
material-steel = ze stali
material-gold = ze złota
material-crystal = z kryształu
material-magma = z magmy
material-star = z gwiazd
upgrade-power = Moc
upgrade-speed = Tempo
upgrade-income = Dochód
upgrade_note = Poziom { $level }: +{ $now }%
upgrade_next = +{ $now }% { ICON("next") } +{ $next }%
top_level = Maks

## Stages

briefing = Odprawa
fight = Walcz!
hard = Trudny
about_hard = Twardsi wrogowie dotrzymują kroku twoim spluwom. Bez reliktów. Wygrana daje medal.
stage_on_hard = Etap { $n } · Trudny
medal_won = Jest medal!
first_win = Za pierwszą wygraną
stars = Gwiazdki
goal_win = Wygraj
goal_damage = Otrzymaj najwyżej { $n } pkt obrażeń
next_star_goal = Kolejna gwiazdka: { $n }
call_wave = Wezwij falę teraz i zyskaj manę
stage_name-first_light = Bladym świtem
stage_name-quick_feet = Nogi za pas
stage_name-many_from_one = Dziel i mnóż
stage_name-powder_day = Beczka prochu
stage_name-heavy_steps = Ciężkie kroki
stage_name-over_the_hedge = Skok przez płot
stage_name-soap_and_spit = Mydło i ślina
stage_name-shell_road = Szlak skorup
stage_name-the_last_cart = Ostatni wóz
stage_name-a_crown_of_goo = Korona z gluta
stage_name-eyes_in_the_reeds = Oczy w szuwarach
stage_name-wings_over_water = Skrzydła nad wodą
stage_name-house_call = Wizyta domowa
stage_name-thick_skins = Gruboskórni
stage_name-a_mind_of_its_own = Własny rozum
stage_name-short_fuses = Krótki lont
stage_name-leapfrog = Żabie skoki
stage_name-moonless = Nów
stage_name-false_lights = Błędne ogniki
stage_name-three_mouths = Trzy paszcze
stage_name-shield_wall = Mur tarcz
stage_name-over_the_dunes = Przez wydmy
stage_name-three_nests = Trzy gniazda
stage_name-under_the_sand = Pod piaskiem
stage_name-riddle_of_the_sands = Zagadka piasków
stage_name-downhill = Z górki
stage_name-pickpockets = Kieszonkowcy
stage_name-the_old_breach = Stary wyłom
stage_name-war_drums = Bębny wojny
stage_name-belly_up = Kołami do góry
stage_name-rime_and_reason = Szron i ambaras
stage_name-thin_ice = Cienki lód
stage_name-polar_night = Noc polarna
stage_name-special_delivery = Przesyłka specjalna
stage_name-eye_of_the_storm = Oko cyklonu
stage_name-cold_hands = Zimne ręce
stage_name-avalanche = Lawina
stage_name-the_long_crack = Długa szczelina
stage_name-hall_of_mirrors = Gabinet luster
stage_name-deep_freeze = Zamrażarka
stage_name-powder_run = Szlak prochu
stage_name-tremors = Wstrząsy
stage_name-playing_with_fire = Igranie z ogniem
stage_name-from_the_ashes = Z popiołów
stage_name-hammer_and_tongs = Kuj, póki gorące
stage_name-slag_heap = Hałda żużlu
stage_name-ore_cart = Wózek rudy
stage_name-lodestone = Magnetyt
stage_name-ash_fall = Opad pyłu
stage_name-boiling_point = Punkt wrzenia
stage_name-double_trouble = Chodzą parami
stage_name-the_nursery = Żłobek
stage_name-dead_air = Martwa cisza
stage_name-last_barrels = Ostatnie beczki
stage_name-strings_attached = Na sznurkach
stage_name-copycats = Papugi
stage_name-gnawed_walls = Ogryzki murów
stage_name-quick_learners = Pojętni uczniowie
stage_name-all_of_them = Wszyscy naraz
stage_name-queens_chamber = Komnata królowej
terrain-hedges = Krzaki
about_terrain-hedges = Piesi tłoczą się w przejściach. Latający lecą górą.
terrain-pools = Bajora
about_terrain-pools = Spowalniają brodzących i leczą wrogów. { ICON("ice") } Lód skuwa bajoro.
terrain-sandstorm = Samum
about_terrain-sandstorm = Burza piaskowa co jakiś czas zasłania wrogów. { ICON("wind") } Wiatr ją rozwiewa.
terrain-ice = Lód
about_terrain-ice = Piesi przyspieszają. Pchnij ich, a zjadą w szczeliny.
terrain-vents = Kratery
about_terrain-vents = Promień lub karta czaru odpala żarzący się krater.
terrain-creep = Pleśń
about_terrain-creep = Rozrasta się i daje pieszym pancerz. { ICON("fire") } Ogień ją wypala.
twist-kegs = Beczki
about_twist-kegs = Dotknij beczki, by ją wysadzić. Poczekaj na tłum!
twist-conveyor = Taśmociąg
about_twist-conveyor = Karty przybywają po jednej i nie kosztują many.
twist-caravan = Karawana
about_twist-caravan = Przez pole jedzie wóz. Chroń go.
twist-night = Noc
about_twist-night = W ciemności każdy wróg ma Zasłonę.
twist-nests = Gniazda
about_twist-nests = Każde gniazdo śle fale swoim pasem. Przytrzymaj je, by zniszczyć.
twist-cracked_wall = Pęknięty mur
about_twist-cracked_wall = Trzy sloty strzelają o połowę wolniej. Zmieniają się co falę.
goal-kegs = Traf wybuchami { $n ->
    [one] { $n } wroga
    [few] { $n } wrogów
    [many] { $n } wrogów
   *[other] { $n } wrogów
}
goal-conveyor = Pokonaj kartami { $n ->
    [one] { $n } wroga
    [few] { $n } wrogów
    [many] { $n } wrogów
   *[other] { $n } wrogów
}
goal-caravan = Ocal wóz
goal-night = Pokonaj w ciemności { $n ->
    [one] { $n } wroga
    [few] { $n } wrogów
    [many] { $n } wrogów
   *[other] { $n } wrogów
}
goal-nests = Zniszcz { $n ->
    [one] { $n } gniazdo
    [few] { $n } gniazda
    [many] { $n } gniazd
   *[other] { $n } gniazd
}
goal-cracked_wall = Zakończ { $n ->
    [one] { $n } falę
    [few] { $n } fale
    [many] { $n } fal
   *[other] { $n } fal
} z najlepszą spluwą poza pęknięciami

## Traits and knacks

trait-armoured = Pancerz
about_trait-armoured = Kule się odbijają.
trait-bubble = Bańka
about_trait-bubble = Pochłania wiele trafień.
trait-fast = Pęd
about_trait-fast = Robi uniki, póki nie zwolni.
trait-flying = Lot
about_trait-flying = Przelatuje nad wszystkim.
trait-molten = Żar
about_trait-molten = Wybucha, jeśli nie spowolnisz go o połowę.
trait-regenerating = Regeneracja
about_trait-regenerating = Cały czas się leczy.
trait-shielded = Eskorta
about_trait-shielded = Obrażenia przyjmuje eskorta. Przytrzymaj kogoś z niej, by celować.
trait-swarm = Rój
about_trait-swarm = Malutkie, ale jest ich mnóstwo.
trait-veiled = Zasłona
about_trait-veiled = Połowa obrażeń, chyba że celujesz.
trait-warded = Runa
about_trait-warded = Mag rani go o połowę słabiej.
knack-spot = Zwiad
about_knack-spot = Zwiad: zdziera Zasłonę.
knack-flak = Zenit
about_knack-flak = Zenit: szatkuje latających.
knack-suppress = Tłumienie
about_knack-suppress = Tłumienie: hamuje Pęd i Żar.
knack-puncture = Przebicie
about_knack-puncture = Przebicie: dziurawi Pancerz.
knack-scatter = Rozrzut
about_knack-scatter = Rozrzut: kosi Rój.
knack-shred = Prucie
about_knack-shred = Prucie: rwie Bańki i blokuje leczenie.
fort_starts_at = Fort na starcie: { $n }
fort_recovers = Uszkodzenia zostają. Przed każdym etapem fort odzyskuje { $n }%.
also_brings = Sprowadza też
beaten_by = Pomoże: { $n }
split = DZIEL
let_go_to_pin = Puść, by przypiąć
let_go_to_unpin = Puść, by odpiąć
hint_link = Na cechę { $n }: postaw ją obok najlepszej spluwy, by użyczyła jej talentu
hint_split = Na cechę { $n }: upuść ją na „Kup”, by z podziału wyszła potrzebna spluwa

## Enemies

unit-virus = Wirus
about_unit-virus = Idzie do fortu i go gryzie.
unit-virusling = Wirusek
about_unit-virusling = Mały, szybki i nigdy nie chodzi sam.
unit-speeder = Śmigacz
about_unit-speeder = Piekielnie szybki. Unika kul, póki nie zwolni.
unit-splitter = Dzielnik
about_unit-splitter = Ginąc, rozpada się na mniejsze wirusy.
unit-healer = Znachor
about_unit-healer = Sam się leczy. Dobij go szybko.
unit-drifter = Latawiec
about_unit-drifter = Leci nad barierami i jednostkami naziemnymi.
unit-spitter = Plujka
about_unit-spitter = Staje i pluje z daleka.
unit-shell = Skorupa
about_unit-shell = Kule się odbijają. Pomoże Przebicie, ogień lub trucizna.
unit-mother = Matka
about_unit-mother = Trzyma się z tyłu i mnoży. Przytrzymaj ją, by celować.
unit-spore_tower = Purchawa
about_unit-spore_tower = Zapuszcza korzenie i miota w fort zarodnikami.
unit-treasure_box = Żywy skarb
about_unit-treasure_box = Pokonany zostawia pakę sprzętu.
unit-gnat = Mucha
about_unit-gnat = Nadlatuje tuzinami.
unit-blister = Bąbel
about_unit-blister = Jego bańka pochłania ciosy o dowolnej sile.
unit-hopper = Skoczek
about_unit-hopper = Przeskoczy pierwszą przeszkodę, jeśli go nie spowolnisz.
unit-lurker = Czajnik
about_unit-lurker = Czai się, więc spluwy go pomijają. Przytrzymaj go lub podpal.
unit-medic = Medyk
about_unit-medic = Leczy wszystkich wokół. Celuj najpierw w niego.
unit-leech = Pijawka
about_unit-leech = Tuczy się wszystkim, co postawisz jej na drodze.
unit-bloater = Wzdętek
about_unit-bloater = Pękając, rani swoich i obcych. Przebij go zawczasu!
unit-toad = Żaba
about_unit-toad = Połyka jednostkę. Zabij żabę, a ją odzyskasz.
unit-wisp = Ognik
about_unit-wisp = Lata i trudno go dostrzec.
unit-bulwark = Bastion
about_unit-bulwark = Daje pancerz tym z tyłu. Promień go przeszywa.
unit-mortar = Moździerz
about_unit-mortar = Ostrzeliwuje cię spoza zasięgu. Celuj w niego.
unit-burrower = Ryjec
about_unit-burrower = Ma Zasłonę i Pęd, póki nie zbliży się do muru.
unit-roller = Turlak
about_unit-roller = Rozpędza się. Zatrzyma go pchnięcie lub ogłuszenie.
unit-thief = Rabuś
about_unit-thief = Ucieka z 3 pkt many. Zabij go, by je odzyskać.
unit-drummer = Dobosz
about_unit-drummer = Pogania wszystkich wokół. Celuj najpierw w niego.
unit-rimeback = Szroniak
about_unit-rimeback = Ogień na chwilę topi jego pancerz.
unit-skater = Łyżwiarz
about_unit-skater = Kluczy z pasa na pas. Spowolnij go.
unit-carrier = Nosiciel
about_unit-carrier = Ginąc, zrzuca cztery wirusy.
unit-chiller = Ziąb
about_unit-chiller = Mrozi slot, póki żyje. Przestaw spluwę!
unit-snowball = Śnieżka
about_unit-snowball = Toczy się i rośnie. Traf ją zawczasu lub podpal.
unit-prism = Pryzmat
about_unit-prism = Zatrzymuje Promień i rozdaje bańki.
unit-sapper = Saper
about_unit-sapper = Wybucha na pierwszej przeszkodzie.
unit-cinder = Węgielek
about_unit-cinder = Od ognia tylko przyspiesza. Użyj Lodu.
unit-phoenix = Feniks
about_unit-phoenix = Zostawia jajo. Rozbij je w 4 sekundy.
unit-phoenix_egg = Jajo feniksa
about_unit-phoenix_egg = Wykluwa się po 4 sekundach.
unit-slag = Żużel
about_unit-slag = Dzieli się na dwie bryły, obie w pancerzu.
unit-slag_half = Bryła żużlu
about_unit-slag_half = Mała, ale wciąż w pancerzu.
unit-magnet = Magnes
about_unit-magnet = Przyciąga przelatujące obok kule.
unit-twin = Klon
about_unit-twin = Wraca, jeśli drugi klon nie padnie w 3 sekundy.
unit-nullifier = Antymag
about_unit-nullifier = Chroni wszystkich wokół Runą przed magiem.
unit-mimic = Mimik
about_unit-mimic = Kopiuje twoją ostatnio zagraną jednostkę.
unit-adaptor = Mutant
about_unit-adaptor = To, co raniło go najbardziej, zadaje mu połowę obrażeń.
unit-slime_half = Półglut
about_unit-slime_half = Zabij jedną połówkę, zanim się spotkają!
unit-slime_tyrant = Glut Tyran
about_unit-slime_tyrant = Połówki się spotkały. Nic go nie spowolni.
unit-hydra_head = Głowa hydry
about_unit-hydra_head = Odrasta, chyba że użyjesz ognia lub Prucia.
unit-boss_virus = Wirus Gigant
about_unit-boss_virus = Trzymaj na nim palec, by przerwać jego cios.
unit-link_boss = Nadmózg
about_unit-link_boss = Chronią go węzły. Celuj najpierw w nie.
unit-link_node = Węzeł mózgu
about_unit-link_node = Chroni bossa. Przytrzymaj go, by celować.
unit-slime_king = Król Glut
about_unit-slime_king = Dzieli się na pół. Zabij połówkę, zanim się spotkają.
unit-bog_hydra = Hydra Bagien
about_unit-bog_hydra = Głowy ją chronią, a do tego odrastają.
unit-dune_scarab = Skarabeusz
about_unit-dune_scarab = Zablokuj jego szarżę jednostką, a się wywróci.
unit-frost_maw = Mrozożerca
about_unit-frost_maw = Mrozi zaznaczony rząd siatki. Przestaw spluwy!
unit-magma_brute = Magmowy Drab
about_unit-magma_brute = Nie da się pchnąć. Wybucha, gdy nie zwolni o połowę.
unit-plague_queen = Królowa Zarazy
about_unit-plague_queen = Rozbijaj jaja. Ranna przejmuje cechy tego, co się wykluje.
unit-queen_egg = Jajo królowej
about_unit-queen_egg = Znaczek pokazuje, co się wykluje.
unit-mirage_sphinx = Sfinks Miraży
about_unit-mirage_sphinx = Dwa z trzech to złudy. Zwiad II je rozwieje.
unit-sphinx_decoy = Miraż
about_unit-sphinx_decoy = Marnuje twoje kule, póki nie wykryje go Zwiad.
unit-storm_roc = Ptak Burzy
about_unit-storm_roc = W locie trudno go zranić. Strąci go Zenit lub pchnięcie.
unit-forge_tyrant = Tyran Kuźni
about_unit-forge_tyrant = Rozbij jego kowadła, bo je na siebie włoży.
unit-forge_anvil = Kowadło
about_unit-forge_anvil = Daje sługom pancerz. Przytrzymaj je, by celować.
unit-worn_anvil = Kowadłozbroja
about_unit-worn_anvil = Przyjmuje obrażenia za Tyrana.
unit-puppeteer = Lalkarz
about_unit-puppeteer = Przejmuje twoją najdroższą jednostkę i od tego rośnie.
unit-nest = Gniazdo
about_unit-nest = Gdy padnie, fale na jego pasie ustaną.
unit-orc = Ork
about_unit-orc = Podchodzi i tnie. Cofnij się, potem uderz.
unit-skeleton = Szkielet
about_unit-skeleton = Trzyma dystans i rzuca kośćmi.
unit-chort = Czart
about_unit-chort = Pędzi po prostej. Zejdź na bok.
unit-shield_orc = Ork z tarczą
about_unit-shield_orc = Odrzuć go czystym ciosem, by przełamać gardę.
unit-bomb_imp = Bombobies
about_unit-bomb_imp = Odbij go. Jego bomba rani też kolegów.
unit-shaman = Szaman
about_unit-shaman = Stoi z tyłu i leczy innych. Zacznij od niego.
unit-archer = Łucznik
about_unit-archer = Strzela przez całą salę. Zejdź z linii.
unit-orc_brute = Drab
about_unit-orc_brute = Tratuje wszystko wokół. Ruszy go tylko czysty cios.
unit-wraith = Upiór
about_unit-wraith = Zjawia się za plecami. Obróć się i uderz.
unit-big_demon = Arcydemon
about_unit-big_demon = Wali w ziemię i wypala krzyż. Ranny pali też luki.
unit-bone_lich = Lisz
about_unit-bone_lich = Ciska czaszki i umyka. Ranny omiata salę trzema wiązkami.
unit-ogre_chief = Wódz Ogrów
about_unit-ogre_chief = Wali z rozmachu, tupie i szarżuje. Ranny sięga też za siebie.

## Places

place-meadow = Zielona Łąka
place-swamp = Mętne Bagno
place-desert = Spalone Wydmy
place-glacier = Srogi Lodowiec
place-volcano = Góra Popiołu
place-hive = Ul
place-dungeon = Lochy
place-crypt = Krypta
place-grove = Gaj Ruin
place-ice_cave = Grota Lodu
place-forge = Kuźnia
place-throne = Sala Tronowa

## Home

home = Baza
continue = Kontynuuj
play = Graj
done = Gotowe
ok = OK
upgrades = Ulepszenia
deck = Talia
shop = Sklep
tasks = Misje
boxes = Paki
boosts = Bonusy
grimoire = Grymuar
arena = Arena
endless = Bez końca
daily = Bój dnia
replays = Powtórki
settings = Ustawienia
welcome_back = Witaj z powrotem!
away_note = Przez { $hours ->
    [0] { $minutes } min
   *[other] { $hours } godz. { $minutes } min
} twoje spluwy zarabiały { $rate ->
    [one] { $rate } monetę
    [few] { $rate } monety
    [many] { $rate } monet
   *[other] { $rate } monet
} na sekundę, czyli { $share }% swojego dochodu z bitwy. Robią to najwyżej przez { $most } godz.
collect = Odbierz

## Deck and Grimoire

in_battle = W bitwie
in_reserve = W rezerwie
level = Poz. { $n }
level_up = Awansuj
card_level = Poziom { $level }. Każdy dodaje { $gain }% obrażeń i zdrowia.
swap_for = Weź do bitwy zamiast:
mixes = Miksy
bestiary = Bestie
mixes_found = Odkryto { $found } z { $all }: +{ $bonus }% do obrażeń od magii
enemies_met = Spotkano { $found } z { $all }

## Shop, boxes and tasks

coins = Monety
diamonds = Diamenty
card_copies = Kopie kart
minutes = { $n } min
item-air_support = Zrzut
about_item-air_support = Zrzuca ładunek na wrogów. Dotknij go, by wziąć zapasy.
item-free_fire = Pełny ogień
about_item-free_fire = Superbroń na { $n } s.
item-split_second = Ułamek sekundy
about_item-split_second = Przez { $n } s spluwy strzelają dużo szybciej.
boost-double_profit = Podwójny zysk
about_boost-double_profit = Dochód spluw x{ $n } przez { $minutes } min bitwy.
boost-multi_gold = Fortuna x{ $n }
about_boost-multi_gold = Wszystkie monety x{ $n } przez { $minutes } min bitwy.
boost-auto_merge = Autofuzja
about_boost-auto_merge = Łączy pary za ciebie przez { $minutes } min bitwy.
about_hours = Odbierz { ICON("coin") }{ $coins } od razu (jak za { $hours } godz. poza grą).
about_box = Do użycia w menu Paki.
box-item = Paka sprzętu
box-task = Paka z misji
box-lucky = Paka farta
box-draw = Koło fortuny
open = Otwórz
spin = Kręć
odds = Szanse
claim = Weź
tasks_today = Dziś
tasks_lasting = Stałe
tasks_renew = Nowe misje za { $hours } godz. { $minutes } min
task-kill = Pokonaj { $n ->
    [one] { $n } wroga
    [few] { $n } wrogów
    [many] { $n } wrogów
   *[other] { $n } wrogów
}
task-kill_boss = Pokonaj { $n ->
    [one] bossa
    [few] { $n } bossów
    [many] { $n } bossów
   *[other] { $n } bossów
}
task-kill_elite = Pokonaj { $n ->
    [one] { $n } minibossa
    [few] { $n } minibossów
    [many] { $n } minibossów
   *[other] { $n } minibossów
}
task-fuse = Połącz spluwy { $n ->
    [one] { $n } raz
    [few] { $n } razy
    [many] { $n } razy
   *[other] { $n } razy
}
task-buy_gun = Kup { $n ->
    [one] { $n } spluwę
    [few] { $n } spluwy
    [many] { $n } spluw
   *[other] { $n } spluw
}
task-upgrade = Kup { $n ->
    [one] { $n } ulepszenie
    [few] { $n } ulepszenia
    [many] { $n } ulepszeń
   *[other] { $n } ulepszeń
}
task-win_stage = Wygraj { $n ->
    [one] { $n } etap
    [few] { $n } etapy
    [many] { $n } etapów
   *[other] { $n } etapów
}
task-win_three_stars = Wygraj na trzy gwiazdki { $n ->
    [one] { $n } raz
    [few] { $n } razy
    [many] { $n } razy
   *[other] { $n } razy
}
task-cast_spell = Rzuć { $n ->
    [one] { $n } czar
    [few] { $n } czary
    [many] { $n } czarów
   *[other] { $n } czarów
}
task-pick_element = Wybierz { $n ->
    [one] { $n } żywioł
    [few] { $n } żywioły
    [many] { $n } żywiołów
   *[other] { $n } żywiołów
}
task-play_card = Zagraj { $n ->
    [one] { $n } kartę
    [few] { $n } karty
    [many] { $n } kart
   *[other] { $n } kart
}
task-use_item = Użyj { $n ->
    [one] { $n } przedmiotu
    [few] { $n } przedmiotów
    [many] { $n } przedmiotów
   *[other] { $n } przedmiotów
}
task-use_super = Odpal Super { $n ->
    [one] { $n } raz
    [few] { $n } razy
    [many] { $n } razy
   *[other] { $n } razy
}
task-open_box = Otwórz { $n ->
    [one] { $n } pakę
    [few] { $n } paki
    [many] { $n } pak
   *[other] { $n } pak
}
task-clear_wave = Odeprzyj { $n ->
    [one] { $n } falę
    [few] { $n } fale
    [many] { $n } fal
   *[other] { $n } fal
} na Arenie
task-endless_kill = Pokonaj { $n ->
    [one] { $n } wroga
    [few] { $n } wrogów
    [many] { $n } wrogów
   *[other] { $n } wrogów
} w trybie Bez końca
task-find_mix = Odkryj { $n ->
    [one] { $n } miks
    [few] { $n } miksy
    [many] { $n } miksów
   *[other] { $n } miksów
}
task-clear_stage = Ukończ etap { $n }
task-own_gun_level = Stwórz spluwę poziomu { $n }

## Arena, Endless, Daily and replays

about_arena = Sześć sal i dziesięć żyć. Czysty cios, środkiem zamachu, odrzuca wroga: celuj w ścianę, kolce lub dół.
about_endless = Nowa siatka, nowy mag i zaraza, która się nie kończy. Każdy pokonany wróg to punkt.
earlier_daily = { $n ->
    [one] Wczorajszy Bój dnia
    [few] Bój dnia sprzed { $n } dni
    [many] Bój dnia sprzed { $n } dni
   *[other] Bój dnia sprzed { $n } dni
}
finish_run = Dokończ: { $n }
about_daily = Dzisiejsza wyprawa Bez końca: te same fale i ta sama talia dla każdego.
best_time = Najlepszy czas: { $n }
best_waves = Rekord: { $won } z { $all ->
    [one] { $all } fali
    [few] { $all } fal
    [many] { $all } fal
   *[other] { $all } fal
}
best_kills = Rekord: { $n }
sword-apprentice = Krótki miecz
sword-knight = Ostrze rycerza
sword-cleaver = Tasak
sword-sunblade = Promyk
about_sword-apprentice = Szybki i wyważony.
about_sword-knight = Tnie spoza zasięgu orka.
about_sword-cleaver = Powolny, ale ogłusza i odrzuca nawet skrajem zamachu.
about_sword-sunblade = Krótki i bardzo szybki. Podpala.
sword_figures =
    Obrażenia { $damage } · Zasięg { $reach }
    Ciosy na sekundę { $swings } · Siła od { $tip } do { $centre }
door_element = Żywioł
leads_to = Dalej: { $n }
hazards = Pułapki
blasts = Wybuchy
space_key = Spacja
arena_health = Wszyscy poza bossami mają o { $n }% więcej zdrowia.
arena_tier-crowds = Fale są dłuższe.
arena_tier-keen = Wrogowie szybciej chodzą i biją.
arena_tier-roused = Bossowie zaczynają od drugiej fazy.
arena_tier-cruel = Ciosy wrogów zabierają dwa życia.
arena_tier-frenzied = Wrogów jest więcej i biją ponad dwa razy szybciej.
no_replays = Ukończ bitwę, a obejrzysz ją tutaj.
the_end = Koniec
replay_other_terms = Nie do porównania: ta powtórka ma wynik { $n }, ale na innych warunkach niż obecna gra.
not_comparable = Nie do porównania
replay_too_heavy = Ta powtórka wymaga dużo więcej niż jakakolwiek prawdziwa bitwa, więc została zatrzymana.
replay_verified = Powtórka się zgadza. Wynik { $n } jest prawdziwy.
replay_diverged = Ta powtórka nie prowadzi do zapisanego wyniku.
scenario_over = Scenariusz dobiegł końca.

## Settings

setting-music = Muzyka
setting-effects = Efekty
setting-haptics = Wibracje
setting-left_handed = Na lewą rękę
setting-shake = Wstrząsy ekranu
setting-turning = Obrót do najbliższego wroga
setting-flashes = Błyski
setting-damage_numbers = Liczby obrażeń
setting-battery_saver = Tryb oszczędny
setting-high_frame_rate = Ponad 60 klatek na sekundę
language_name = Polski
decimal_mark = ,
percent = { $n }%
list_separator = ,{" "}
# The digits that each step of a large number stands for: 3, or 4 where numbers go by ten thousands.
large_number_digits = 3
# The suffix of each step, with a space between them. A _ is written as a no-break space, as in 1,5_Mio.
large_number_suffixes = _tys _mln _mld _bln _bld _trln _trld _kwln _kwld _kwin
language = Język
options = Opcje
your_save = Twój zapis
about_game = O grze
text_size = Rozmiar tekstu
text_size-normal = Zwykły
text_size-large = Duży
text_size-largest = Ogromny
export = Kopiuj kod
export_file = Zapisz plik
import = Importuj
reset = Resetuj
restore = Przywróć
privacy = Prywatność
licences = Licencje
credits = Twórcy
report = Zgłoś problem
version = Wersja { $n }
exported = Twój zapis jest w schowku
exported_without_battles = Skopiowano bez trwających bitew. „Zapisz plik” zachowa i je.
imported = Wczytano zapis
restored = Wcześniejsza gra wróciła
ask_import = Zastąpić twoje postępy zapisem ze schowka? Jeśli masz plik zapisu, najpierw otwórz go i skopiuj tekst.
ask_import_in_browser = Zastąpić twoje postępy innym zapisem? Potem wklej jego kod lub wybierz plik.
ask_reset = Usunąć postępy i zacząć od etapu 1?
ask_restore = Wrócić do gry sprzed ostatniego resetu lub importu? Wygrane etapy: { $stages }. Diamenty: { $diamonds }.
credits_text = Gra, grafika i dźwięk: zespół Fusehold, na licencji MIT lub Apache 2.0.

    Użyte technologie: Rust, Bevy i Kira.

    Fonty są na licencji SIL Open Font License. Ich autorów znajdziesz w menu Licencje.

## Notices

notice = Uwaga
notice_restored = Ostatni zapis był uszkodzony, więc otwarto poprzedni.
notice_lost = Zapis był uszkodzony i nie dało się go otworzyć. Zachowano jego kopię i rozpoczęto nową grę.
notice_newer = Twój zapis pochodzi z nowszej wersji. Jest nietknięty, a do czasu aktualizacji nic nie będzie zapisywane.
notice_unreadable = Nie można teraz odczytać zapisu. Jest nietknięty, a tym razem nic nie będzie zapisywane.
notice_in_use = Tego zapisu używa inna kopia gry, więc tutaj nic nie będzie zapisywane.
notice_not_saved = Nie udało się zapisać gry. Możesz grać dalej, a gra będzie ponawiać próby.
notice_disk_full = Nie udało się zapisać gry. Zwolnij trochę miejsca. Możesz grać dalej, a gra będzie ponawiać próby.
notice_no_storage = Przeglądarka nie pozwala grze nic przechowywać, więc postępy znikną wraz z tą kartą. Zezwól na dane witryny lub przed wyjściem wyeksportuj zapis w Ustawieniach.
notice_no_spare = Postępy zapisano, ale nie udało się utworzyć kopii zapasowej.
notice_no_replay = Nie udało się zachować powtórki tej bitwy.
notice_not_replaced = Nie udało się zachować kopii twojej gry, więc nic się nie zmieniło.
notice_dropped = Części zapisu nie dało się odczytać, więc ją pominięto. Reszta jest cała, a oryginału nie usunięto.
notice_not_imported = Wklejony tekst nie jest pełnym zapisem. Skopiuj cały kod i spróbuj ponownie. Nic się nie zmieniło.
notice_other_rules = Tę bitwę rozegrano według starszych zasad, więc nie można jej pokazać ani sprawdzić.
notice_written = Plik zapisano tutaj:
notice_failed = Nie udało się.

## Testers

tester = Menu testera
tester_note = To osobny zapis. Twój jest bezpieczny.
unlock_all = Odblokuj
frame_times = Czasy klatek
benchmark = Benchmark
back_to_my_save = Mój zapis
jump_to_stage = Skocz do etapu
frame_report = Klatki: mediana { $median } ms, 99. percentyl { $slow } ms

## What a long press says of an icon

icon-air_support = { item-air_support }
icon-ammo = Przeładowanie
icon-arena = { arena }
icon-arrow_up = Można awansować
icon-auto_merge = { boost-auto_merge }
icon-back = Wstecz
icon-battery = { setting-battery_saver }
icon-cards = { source-cards }
icon-check = Wybrane lub gotowe
icon-clock = Czas
icon-close = Wyłączone lub niedozwolone
icon-coin = { coins }
icon-crown = Miniboss
icon-daily = { daily }
icon-deck = { deck }
icon-double_profit = { boost-double_profit }
icon-draw = { box-draw }
icon-endless = { endless }
icon-export = Udostępnij
icon-fire = { element-fire }
icon-flash = { setting-flashes }
icon-free_fire = { item-free_fire }
icon-frozen = Zamrożenie
icon-cracked = Pęknięcie: połowa tempa
icon-story = { story }
icon-gear = { settings }
icon-gem = { diamonds }
icon-grimoire = { grimoire }
icon-guns = { source-guns }
icon-hand = Dotknij tutaj
icon-haptics = { setting-haptics }
icon-hard = Trudny
icon-horn = Następna fala
icon-medal = Medal za Trudny
icon-medal_empty = Medal do zdobycia
icon-pin = Przypięta
icon-split = Podział
icon-heart = Życie
icon-heart_empty = Stracone życie
icon-home = { home }
icon-ice = { element-ice }
icon-import = { import }
icon-income = Monety zarabiane co sekundę
icon-info = Więcej informacji
icon-item_box = { box-item }
icon-item_box_open = { box-item }
icon-language = Język
icon-left_hand = { setting-left_handed }
icon-lock = Zablokowane
icon-lucky_box = { box-lucky }
icon-lucky_box_open = { box-lucky }
icon-mage = { source-mage }
icon-mana = Mana, którą płacisz za karty
icon-map = Mapa etapów
icon-multi_gold = Więcej monet
icon-music = { setting-music }
icon-next = Dalej
icon-numbers = { setting-damage_numbers }
icon-pause = Pauza
icon-play = { play }
icon-power = { upgrade-power }
icon-replay = { replays }
icon-report = { report }
icon-restart = { restart }
icon-shake = { setting-shake }
icon-turn = { setting-turning }
icon-shield = Zdrowie fortu
icon-shop = { shop }
icon-skull = { defeat }
icon-sound = { setting-effects }
icon-speed = { upgrade-speed }
icon-split_second = { item-split_second }
icon-star = Zdobyta gwiazdka
icon-star_empty = Gwiazdka do zdobycia
icon-task_box = { box-task }
icon-task_box_open = { box-task }
icon-tasks = { tasks }
icon-trash = Sprzedaj spluwę
icon-trophy = { victory }
icon-undo = { undo }
icon-upgrade = { upgrades }
icon-wind = { element-wind }
battle_speed = Tempo bitwy
boss_health = Zdrowie bossa
enemies_to_come = Pozostali wrogowie
watch = Oglądaj

## The story

story = Fabuła
after_stage = Po etapie { $n }
scene-opening = Latarnik
scene-the_thread = Nić
scene-out_of_the_swamp = Wyjście z bagna
scene-the_last_drop = Ostatnia kropla
scene-a_cold_night = Zimna noc
scene-the_hive = Po nitce do kłębka
scene-ending = W domu
story-lamps = Knotek miał tylko doglądać latarni i swojej stokrotki.
story-plague = Potem przyszła zaraza, a załoga odeszła.
story-idea = Spluwy zostały. Knotek wpadł na pomysł.
story-thread = Od korony króla biegła fioletowa nić. Ktoś trzymał jej drugi koniec.
story-soaked = Knotek przemókł po brodę. Stokrotka nigdy nie była szczęśliwsza.
story-water = Została jedna kropla. Nie wahał się ani chwili.
story-shelter = Kapeluszem grzał stokrotkę. A niedźwiedź, nieproszony, grzał jego.
story-ridge = Wszystkie nici wiodły tutaj. Tym razem nikt nie uciekł.
story-fall = Królowa padła i dziesięć tysięcy nici zwiotczało.
story-daisy = Niósł ją przez całą drogę. To miejsce wydało się w sam raz.
story-home = Wieczorem Knotek zapalił latarnie. Nie był już sam.
your_campaign = Twoja kampania
medals = Medale
enemies_defeated = Pokonani wrogowie
bosses_defeated = Pokonani bossowie
guns_fused = Fuzje spluw
spells_cast = Rzucone czary
cards_played = Zagrane karty
what_next = Co dalej?
next_hard = Na każdym etapie czeka medal.
next_endless = Każda kraina, każdy boss.
next_daily = Co dzień nowa wyprawa.
next_arena = Knotek chwyta za miecz.

## The Duel

beats = Bije
loses_to = Ulega
duel = Pojedynek
duel_deck = Talia pojedynku
duel_deck_note = W pojedynku każda karta ma poziom 1.
duel_numbers = Na poziomie 1, w pojedynku
draw = Remis
face_to_face = Twarzą w twarz
about_face_to_face = Połóżcie telefon między sobą. Każdy wybiera talię po swojej stronie.
near_wins = Niebiescy górą!
far_wins = Czerwoni górą!
rematch = Rewanż
rivals = Rywale
next_rival = Kolejny rywal
league_locked = Wygraj niższą ligę, by otworzyć tę.
league_opened = { $n } otwarta!
new_card = Nowa karta
preset = Talia { $n }
to_be_won = Do zdobycia
won_from_rival = Tę kartę ma { $n }. Wygraj Pojedynek, by ją zdobyć.
won_from_stage = Ukończ etap { $n }, by zdobyć tę kartę.
their_deck = Talia rywala
your_deck = Twoja talia
prize = Nagroda: { $n }
change_deck = Zmień talię
by_weakest_tower = Przegrała najsłabsza wieża.
ask_forfeit = Opuścić pojedynek? To porażka, ale nic nie tracisz.
figure = { $n }
stat_health = Zdrowie
stat_health_here = Zdrowie w tej bitwie
stat_damage = Obrażenia
stat_every = Sekundy na cios
stat_range = Zasięg
stat_speed = Szybkość
stat_radius = Promień
stat_lasts = Czas trwania (s)
hits_ground = Tylko cele naziemne
hits_air = Tylko cele latające
hits_both = Cele naziemne i latające
hits_strongholds = Szturmowiec: bije tylko budowle i bossów
feature-duel = Pojedynek
icon-duel = Pojedynek
icon-tower = Zdobyte wieże
icon-two_players = Twarzą w twarz
banner-double_mana = Podwójna mana!
banner-sudden_death = Nagła śmierć!
lesson-duel = Stocz pojedynek i wygraj kartę
lesson-march = Przeciągnij jednostkę do mostu, by atakować
lesson-defend = Broń się przy wieży, ona też walczy
lesson-bombard = Czary sięgają wszędzie. Rzuć jeden na jednostkę
league-straw = Słomiana Liga
league-timber = Drewniana Liga
league-iron = Żelazna Liga
league-silver = Srebrna Liga
league-gold = Złota Liga
league-crystal = Kryształowa Liga
style-push = Natarcie
style-cycle = Szybkie wypady
style-siege = Ostrzał
style-air = Nalot
style-bait = Roje
style-counter = Kontra
about_style-push = Oszczędza na jedno wielkie natarcie.
about_style-cycle = Raz po raz śle tanich szturmowców.
about_style-siege = Ostrzeliwuje twoje wieże zza rzeki.
about_style-air = Leci nad rzeką i twoimi jednostkami naziemnymi.
about_style-bait = Ma więcej rojów niż ty czarów.
about_style-counter = Broni się, a potem atakuje ocalałymi.

## Its rivals

rival-pip = Pipi
rival_greets-pip = Ty zaczynasz! Ja i gąski szczypiemy tylko w odwecie.
rival_wins-pip = Ojej! To ja? Jeszcze raz, prawie ci się udało.
rival_loses-pip = Ładnie! Nawet gęś tak mówi. To było „gę”.
rival-barnaby = Barnaba
rival_greets-barnaby = Hoduję jedną dynię na rok. Czekaj, aż się potoczy.
rival_wins-barnaby = Wolno dojrzewa, trudno ją zatrzymać. Zjedz placka.
rival_loses-barnaby = Na miazgę! Trudno, będzie zupa dla wszystkich.
rival-tansy = Kicka
rival_greets-tansy = Szybko, szybko! Małe, dużo, z lewej i z prawej!
rival_wins-tansy = Już koniec? To znaczy: ładny bieg! Jeszcze? Jeszcze!
rival_loses-tansy = Tylko na chwilkę zmrużyłam oczy. To u nas rodzinne.
rival-old_moss = Stary Mech
rival_greets-old_moss = Ja posiedzę, kiełku. W gości chodzą moje katapulty.
rival_wins-old_moss = Trzysta lat i ani razu nie musiałem wstać.
rival_loses-old_moss = Wycięty w pień! Choć pniem to ja już byłem.
rival-wren = Czyż
rival_greets-wren = Wszystko, co mam, ma skrzydła albo sznurek. Patrz w górę!
rival_wins-wren = Ale pętla, co? Potem dam ci potrzymać sznurek.
rival_loses-wren = Znowu na drzewie. Celny strzał! Masz drabinę?
rival-hob = Hob
rival_greets-hob = To tylko parę myszek. No dalej, zmarnuj na nie czar.
rival_wins-hob = To były te małe myszy. Zostaniesz na kolację?
rival_loses-hob = Wydało się! No dobra, ja zmywam.
rival-marta = Marta
rival_greets-marta = Daję ciastu wyrosnąć, skarbie. A potem cała blacha naraz.
rival_wins-marta = Upieczone w punkt! Weź bułeczkę, należy ci się.
rival_loses-marta = Wyszedł zakalec. Na szczęście lubię zakalce.
rival-flick = Pstryk
rival_greets-flick = Żołędzie są tanie i nigdy mi się nie kończą. Łap!
rival_wins-flick = Orzeszek po orzeszku. Twardy do zgryzienia, co?
rival_loses-flick = Zakopałem gdzieś lepszy plan. Tylko gdzie?
rival-gudrun = Gudrun
rival_greets-gudrun = Najpierw tama, potem katapulta. A potem kryj się.
rival_wins-gudrun = Uwaga, leci! Nie martw się, pomogę odbudować.
rival_loses-gudrun = Dobra robota. Będę to długo przeżuwać.
rival-sorrel = Witalis
rival_greets-sorrel = Ty najpierw, nalegam. Najlepiej wychodzi mi riposta.
rival_wins-sorrel = Uroczy wypad. Ja go tylko odesłałem.
rival_loses-sorrel = Lis przechytrzony! Tylko ani słowa kurom.
rival-kestrel = Pustułka
rival_greets-kestrel = Eskadra, w górę! Ładny mur. Brama nam niepotrzebna.
rival_wins-kestrel = Gładkie lądowanie. Głowa do góry, kadecie: tam byliśmy.
rival_loses-kestrel = Pióra zmierzwione, honor cały. Salutuję!
rival-nettle = Pokrzywa
rival_greets-nettle = Tłucz moje pszczółki, złotko. Żądlą dopiero następne.
rival_wins-nettle = Wszystko poszło na pierwszy rój? Masz tu miodku.
rival_loses-nettle = Oj, piecze. A więc to takie uczucie!
rival-brock = Brock
rival_greets-brock = Jak robi się cicho, to ładuję duży wózek.
rival_wins-brock = Ten wózek nie ma hamulców. Dzielnie ci szło.
rival_loses-brock = Sam pod sobą dołek wykopałem. I to porządny.
rival-zia = Zia
rival_greets-zia = Poczta! Małe paczki, co parę sekund. Tu podpis!
rival_wins-zia = To była ostatnia paczka. Jutro o tej samej porze?
rival_loses-zia = Zwrot do nadawcy! I to szybciej, niż ja dowożę.
rival-sir_tam = Sir Tam
rival_greets-sir_tam = Zapukaj w mą muszlę, druhu. Odpowiem. W swoim czasie.
rival_wins-sir_tam = Moja szarża ruszyła we wtorek. Dzięki za cierpliwość.
rival_loses-sir_tam = Poddaję się! Racz nie patrzeć: odwrót chwilę potrwa.
rival-ottoline = Otolina
rival_greets-ottoline = Rzucić kotwicę, strzec katapult i uważać na moją herbatę.
rival_wins-ottoline = Piękna salwa i ani kropli na obrusie. Filiżankę?
rival_loses-ottoline = Zatopiona! Co za szczęście, że nie tonę.
rival-vesper = Wesper
rival_greets-vesper = Dobry wieczór. Zaraz wpadnie cała moja rodzina.
rival_wins-vesper = Urocza noc. Wpadnij jeszcze, powisimy razem.
rival_loses-vesper = Gdy się wisi głową w dół, wygląda to na wygraną.
rival-quill = Kolec
rival_greets-quill = Trać czary na moje przypisy. Fabuła będzie później.
rival_wins-quill = Zwrot akcji! Uszy do góry: drugi tom jest o tobie.
rival_loses-quill = Ostra puenta. A na ostrych rzeczach się znam.
rival-dune = Diuna
rival_greets-dune = Oszczędzam każdą kroplę. Potem rusza cała karawana.
rival_wins-dune = Droga jest długa. Usiądź, podzielę się cieniem.
rival_loses-dune = Ta kropla przelała czarę. I to jak zgrabnie.
rival-yuki = Yuki
rival_greets-yuki = Rzucaj, czym chcesz. Wszystko wróci jako śnieżki.
rival_wins-yuki = Cii, to tylko śnieg. Twoja wiosna jeszcze przyjdzie.
rival_loses-yuki = Jak ciepło grasz. Całkiem stopniałam.
rival-ember = Baron Płomyk
rival_greets-ember = Iskra tu, iskra tam. Nadążysz zadeptywać?
rival_wins-ember = Buch! Wybacz te brwi. Odrosną.
rival_loses-ember = Zgaszony? Ja? Tylko trochę. Za to z ciebie żywy ogień!
rival-cog = Tryb
rival_greets-cog = Katapulty nakręcone. Straże stoją. Uprzejmość: witaj.
rival_wins-cog = Wynik: jak obliczono. Sympatia do ciebie: nieoczekiwana.
rival_loses-cog = Błąd: porażka. Drugi błąd: podobało mi się.
rival-aurel = Aurel
rival_greets-aurel = Nadlatujemy od słońca na złotych skrzydłach. Zmruż oczy.
rival_wins-aurel = To żaden wstyd. Olśniewam każdego.
rival_loses-aurel = Nawet słońce zachodzi. Czy chociaż było pięknie?
rival-mirelle = Mirela
rival_greets-mirelle = Takie małe, lśniące rybki. Chyba są warte czaru?
rival_wins-mirelle = Mam cię na haczyku, skarbie! Ale zawsze wypuszczam.
rival_loses-mirelle = Ani jednego brania! Taaaka ryba mi uciekła.
rival-granite = Granit
rival_greets-granite = Nic. Nic. Nic. A potem lawina.
rival_wins-granite = Dobrze stoisz. Znam się na staniu.
rival_loses-granite = Przenosisz góry. Jestem... poruszony.
rival-tempo = Tempo
rival_greets-tempo = Krótkie nuty, bez pauz, z każdym taktem szybciej. Presto!
rival_wins-tempo = Brawo! Zabrakło ci tylko pół taktu.
rival_loses-tempo = Kradniesz mi finał! Bis, żądam bisu!
rival-bastia = Bastia
rival_greets-bastia = Przychodzę z własnym zamkiem. Katapulty w zestawie.
rival_wins-bastia = Dzielne oblężenie, maleństwo. Słonie nie zapominają.
rival_loses-bastia = Luźna cegła! Wiedziałam, że o czymś zapomniałam.
rival-nimbus = Nimbus
rival_greets-nimbus = Prognoza na dziś: skrzydła, później więcej skrzydeł.
rival_wins-nimbus = To tylko przelotny deszcz. Masz, zatrzymaj tęczę.
rival_loses-nimbus = Więc to jest ziemia. Jak miło! Często tu bywasz?
rival-masque = Maska
rival_greets-masque = Podstęp to ten tłum czy następny? Rzuć czar i sprawdź.
rival_wins-masque = Ten potrzebny czar? Poszedł w pierwszym akcie.
rival_loses-masque = Maska spadła! A pod nią, nie uwierzysz, uśmiech.
rival-regent = Regent
rival_greets-regent = Pokaż, co potrafisz. Oddam to z nawiązką.
rival_wins-regent = Nie dziś. Ale ja tej korony tylko pilnuję.
rival_loses-regent = Nareszcie! Bierz koronę. Nigdy nie pasowała do poroża.

## Relics and the Outbreak

relics = Relikty
relics_found = Odkryto { $found } z { $all }
choose_relic = Wybierz relikt
for_chapter = Jest twój do końca rozdziału.
relics_owed = Do wybrania: { $n }
for_run = Jest twój do końca wyprawy.
take = Weź
later = Potem
works_with = Działa z
nothing_uses_it = Nie masz jeszcze nic, z czym działa.
can_evolve = Ewoluuje, gdy czar ma właściwy miks.
evolves_with = Miks do ewolucji: { $n }.
new_evolution = Ewolucja!
hint = Trop
outbreak = Epidemia
outbreak_stage = Epidemia { $n }
about_outbreak = Zbuduj talię, wybierz drogę i pokonaj ostatniego bossa. Zaczynasz od zera i nie masz drugiej szansy.
tier = Stopień { $n }
tier_health = Wrogowie mają o { $n }% więcej zdrowia.
first_tier = Wygrana otwiera kolejny stopień z nowym utrudnieniem.
paste_code = Wklej kod
tap_to_choose = Dotknij, by wybrać
choose_card = Wybierz kartę
choose_discard = Oddaj jedną kartę
give_up_card = Oddaj
most_ahead = Częste cechy na tej mapie
go = Idź
abandon = Porzuć
ask_abandon = Porzucić wyprawę? Liczy się to jako porażka.
outbreak_won = Koniec Epidemii!
new_run = Od nowa
copy_summary = Kopiuj wynik
about_code = Znajomy, który wklei ten kod, dostanie tę samą mapę i oferty.
run_summary = Fusehold, Epidemia, stopień { $tier }: { $won } z { $all ->
    [one] { $all } etapu
    [few] { $all } etapów
    [many] { $all } etapów
   *[other] { $all } etapów
} w { $time }
summary_copied = Skopiowano. Wyślij znajomym.
notice_no_code = We wklejonym tekście nie ma kodu wyprawy. Skopiuj kod taki jak OUTBREAK-0-123456 i spróbuj ponownie.
notice_two_codes = We wklejonym tekście są kody kilku wypraw. Skopiuj tylko jeden.
notice_tier_locked = Stopień tej wyprawy nie jest jeszcze u ciebie otwarty.
feature-relics = relikty
feature-outbreak = Epidemia
icon-relic = Relikt
icon-outbreak = { outbreak }
icon-rest = Postój
icon-evolution = Ewolucja
lesson-outbreak = Pokonaj Epidemię samym sprytem
family-grid = Siatka
family-mage = Mag
family-cards = Karty
family-bargain = Pakt
family-arena = Arena
spoil-relic = relikt
about_spoil-relic = Wybierasz jeden z kilku reliktów.
spoil-card = karta
about_spoil-card = Karta poziomu { $card } zastępuje jedną z twoich.
spoil-rest = postój
about_spoil-rest = Fort zostaje w pełni naprawiony, a każda karta zyskuje { $rest ->
    [one] { $rest } poziom
    [few] { $rest } poziomy
    [many] { $rest } poziomów
   *[other] { $rest } poziomów
}.
spoil-element = żywioł
about_spoil-element = Mag wybiera jeszcze jeden.
spoil-forge = kuźnia
about_spoil-forge = { upgrade-power } i { upgrade-speed } spluw rosną o { $forge ->
    [one] { $forge } poziom
    [few] { $forge } poziomy
    [many] { $forge } poziomów
   *[other] { $forge } poziomów
}.
hardship-two_traits = Minibossowie zyskują dwie cechy.
hardship-cracked_slot = W każdej fali jeden slot jest pęknięty.
hardship-overlap = Fale nadchodzą wcześniej i się nakładają.
hardship-no_mana = Każdy etap zaczynasz bez many.
hardship-twists = Każdy etap ma haczyk.
hardship-small_offers = Każda oferta ma o jedną opcję mniej.
hardship-roused_bosses = Bossowie zaczynają od drugiej fazy.
hardship-forced_bargain = Twój pierwszy relikt to pakt.
hardship-two_terrains = Każdy teren zarasta krzakami.
hardship-two_bosses = Ostatni etap ma dwóch bossów.
relic-crossbrace = Krzyżak
about_relic-crossbrace = Spluwy użyczają talentów także po skosie.
relic-long_rail = Długa szyna
about_relic-long_rail = Spluwy użyczają talentów rangi II całemu rzędowi, ale już nie w górę ani w dół.
relic-hot_forge = Żar kuźni
about_relic-hot_forge = Fuzja posyła od muru falę uderzeniową.
relic-heirloom = Scheda
about_relic-heirloom = Po fuzji spluwa przez { $n1 } s ma talent rodziców w randze II i go użycza.
relic-full_house = Pełna chata
about_relic-full_house = Gdy na siatce jest pięć typów spluw, każda fala daje { $n1 } pkt many.
relic-lone_wolf = Samotnik
about_relic-lone_wolf = Spluwa bez sąsiadek ma talent rangi II i zadaje o { $p2 }% więcej obrażeń.
relic-last_round = Ostatni nabój
about_relic-last_round = Ostatni strzał z magazynka niesie żywioły Promienia.
relic-bucket_line = Sztafeta
about_relic-bucket_line = Gdy spluwa się przeładowuje, sąsiednie strzelają o { $p1 }% szybciej.
relic-forked_ray = Widły
about_relic-forked_ray = Na pierwszej ofierze od Promienia odchodzą dwa kolejne.
relic-afterglow = Poświata
about_relic-afterglow = Po chwili Promień uderza znowu, o { $p1 }% słabiej.
relic-glass_wall = Szklany mur
about_relic-glass_wall = Rozbita Bariera wybucha.
relic-mirror_wall = Mur luster
about_relic-mirror_wall = Bariera oddaje każdy cios, a pociski odbija dużo mocniej.
relic-apprentice = Czeladnik
about_relic-apprentice = Działko strzela z talentami najlepszej spluwy i zadaje o { $p2 }% więcej obrażeń.
relic-thermal_shock = Szok termiczny
about_relic-thermal_shock = Wróg płonący i zarazem spowolniony traci pancerz na { $n1 } s.
relic-anvil = Kowadło
about_relic-anvil = Wróg pchnięty na przeszkodę lub innego wroga zostaje ogłuszony na { $n1 } s.
relic-purist = Purysta
about_relic-purist = Czar z jednakowymi żywiołami odnawia się o { $p1 }% szybciej.
relic-encore = Bis
about_relic-encore = Co { $n1 }. karta czaru uderza ponownie, dużo mocniej.
relic-bone_tithe = Danina kości
about_relic-bone_tithe = Poległa jednostka zwraca { $n1 } pkt many.
relic-masonry = Murarka
about_relic-masonry = Budynki stoją { $n1 ->
    [one] { $n1 } raz
    [few] { $n1 } razy
    [many] { $n1 } razy
   *[other] { $n1 } raza
} dłużej.
relic-banner = Sztandar
about_relic-banner = Twoje jednostki biją żywiołami Bariery.
relic-contagion = Infekcja
about_relic-contagion = Gdy przeklęty wróg ginie, klątwa przeskakuje na dwóch kolejnych.
relic-overflow = Nadmiar
about_relic-overflow = Każdy punkt many, który się nie mieści, skraca odnowienie czarów o { $n1 } s.
relic-vanguard = Awangarda
about_relic-vanguard = Wystawienie jednostki lub budynku ogłusza pobliskich wrogów na { $n1 } s.
relic-pauper = Biedak
about_relic-pauper = Karty za najwyżej 3 pkt many zadają o { $p1 }% więcej obrażeń.
relic-glass_keep = Szklany fort
about_relic-glass_keep = Zadajesz o { $p1 }% więcej obrażeń, ale fort otrzymuje ich o { $p2 }% więcej.
relic-blood_mana = Krwawa mana
about_relic-blood_mana = Zagrywaj karty bez many: każdy jej punkt kosztuje { $n1 } pkt zdrowia fortu.
relic-silence = Cisza
about_relic-silence = Na manę czekasz o { $p2 }% krócej, ale mag nie strzela pociskami.
relic-tunnel_vision = Klapki na oczach
about_relic-tunnel_vision = Spluwy ranią wroga, w którego celujesz, o { $p1 }% mocniej, a innych o { $p2 }% słabiej.
relic-bounty = Zaliczka
about_relic-bounty = Weź teraz jeszcze { $n2 ->
    [one] { $n2 } relikt
    [few] { $n2 } relikty
    [many] { $n2 } reliktów
   *[other] { $n2 } reliktów
}, ale minibossów będzie więcej.
relic-narrow_hand = Skąpa ręka
about_relic-narrow_hand = Każda karta kosztuje o { $n2 } mniej, ale masz w ręce o jedną mniej.
relic-scrapper = Złomiarz
about_relic-scrapper = Sprzedana spluwa leci jak bomba i nie da się jej odkupić.
relic-slow_fuse = Długi lont
about_relic-slow_fuse = Magazynki są { $n2 ->
    [one] { $n2 } raz
    [few] { $n2 } razy
    [many] { $n2 } razy
   *[other] { $n2 } raza
} większe i pod koniec o { $p3 }% mocniejsze, ale przeładowanie trwa o { $p1 }% dłużej.
relic-bowling = Kręgle
about_relic-bowling = Odrzucony wróg rani i ogłusza tych na swojej drodze.
relic-riposte = Riposta
about_relic-riposte = Czysty cios odbija pociski i o { $p1 }% mocniej rani wroga, który bierze zamach.
relic-cinder_step = Gorący trop
about_relic-cinder_step = Zryw zostawia ogień, który pali i spowalnia.
relic-spellblade = Ostrze magii
about_relic-spellblade = Czysty cios niesie żywioły Promienia.
relic-quake = Wstrząs
about_relic-quake = Rzut o ścianę ogłusza pobliskich wrogów na { $n1 } s.
relic-second_wind = Drugi oddech
about_relic-second_wind = Możesz zrobić dwa zrywy z rzędu.
relic-reaper = Kosiarz
about_relic-reaper = Ciosy skrajem zamachu zadają o { $p1 }% więcej obrażeń i ogłuszają.
relic-momentum = Impet
about_relic-momentum = Tuż po zrywie cios ma o { $n1 } większą siłę i zadaje o { $p2 }% więcej obrażeń.
relic-glacier_fall = Lodospad
about_relic-glacier_fall = Wybuch Bariery zamraża cały jej pas na { $n1 } s.
evolution_hint-glacier_fall = Gdy szkło pęka w największy mróz, mróz biegnie dalej.
relic-storm_tree = Drzewo burzy
about_relic-storm_tree = Z Promienia rozchodzą się pioruny, które rażą i ogłuszają tuzin wrogów.
evolution_hint-storm_tree = Rozwidlona gałąź, karmiona trzema żywiołami, wyrasta na drzewo.
relic-supernova = Supernowa
about_relic-supernova = Fuzja podpala całe pole.
evolution_hint-supernova = Karm kuźnię samym ogniem, aż rozgrzeje się do białości.
relic-maelstrom = Malstrom
about_relic-maelstrom = Promień wznieca wielki wir, który zderza wrogów ze sobą.
evolution_hint-maelstrom = Żaden wiatr nie uniesie kowadła. Ale trzy – kto wie.
relic-fire_rain = Deszcz ognia
about_relic-fire_rain = Po każdym Promieniu meteory spadają na wrogów idących na czele.
evolution_hint-fire_rain = Światło, co nie gaśnie, dwa ognie i wiatr: potem patrz w niebo.
relic-winter_host = Zastępy zimy
about_relic-winter_host = Jednostki wkraczają za salwą lodu, który spowalnia.
evolution_hint-winter_host = Wywieś flagę na podwójnym wietrze i daj jej zamarznąć.

## Trophies
trophy-untouched = Bez draśnięcia
about_trophy-untouched = Wygraj etap { $n1 } lub dalszy bez uszkodzeń fortu.
trophy-untouched_boss = Bez skazy
about_trophy-untouched_boss = Pokonaj bossa etapu { $n1 } lub dalszego bez uszkodzeń fortu.
trophy-last_stone = Ostatni kamień
about_trophy-last_stone = Wygraj etap, gdy fort ma najwyżej { $n1 } pkt zdrowia.
trophy-impatient = Dawać ich tu
about_trophy-impatient = Wezwij wcześniej { $n1 ->
    [one] { $n1 } falę
    [few] { $n1 } fale
    [many] { $n1 } fal
   *[other] { $n1 } fal
} w jednym etapie i wygraj.
trophy-demolition = Demolka
about_trophy-demolition = Wysadź { $n1 ->
    [one] { $n1 } beczkę
    [few] { $n1 } beczki
    [many] { $n1 } beczek
   *[other] { $n1 } beczek
} w jednym etapie i wygraj.
trophy-heckler = Psuj
about_trophy-heckler = Przerwij { $n1 ->
    [one] { $n1 } atak
    [few] { $n1 } ataki
    [many] { $n1 } ataków
   *[other] { $n1 } ataków
} w jednym etapie i wygraj.
trophy-gunner = Z pustą ręką
about_trophy-gunner = Wygraj etap { $n1 } lub dalszy, nie zadając obrażeń kartami.
trophy-archmage = Arcymag
about_trophy-archmage = Wygraj etap { $n1 } lub dalszy, zadając { $n2 }% obrażeń magiem.
trophy-general = Generał
about_trophy-general = Wygraj etap { $n1 } lub dalszy, zadając { $n2 }% obrażeń kartami.
trophy-full_rack = Komplet
about_trophy-full_rack = Wygraj etap, mając na siatce { $n1 ->
    [one] { $n1 } typ
    [few] { $n1 } typy
    [many] { $n1 } typów
   *[other] { $n1 } typów
} spluw.
trophy-one_gun = Jedna wystarczy
about_trophy-one_gun = Wygraj etap { $n1 } lub dalszy z jedną spluwą na siatce.
trophy-alchemist = Alchemik
about_trophy-alchemist = Wygraj etap z miksem w każdym z { $n1 ->
    [one] { $n1 } czaru
    [few] { $n1 } czarów
    [many] { $n1 } czarów
   *[other] { $n1 } czarów
}.
trophy-evolved = Coś nowego
about_trophy-evolved = Wygraj etap z reliktem po ewolucji.
trophy-ascetic = Bez bagażu
about_trophy-ascetic = Pokonaj bossa etapu { $n1 } lub dalszego bez reliktów.
trophy-hard = Bez ulg
about_trophy-hard = Wygraj etap { $n1 } lub dalszy na Trudnym.
trophy-hard_boss = Zguba olbrzymów
about_trophy-hard_boss = Pokonaj bossa etapu { $n1 } lub dalszego na Trudnym.
trophy-hard_clean = Dobra odpowiedź
about_trophy-hard_clean = Wygraj etap { $n1 } lub dalszy na Trudnym, otrzymując najwyżej { $n2 } pkt obrażeń.
trophy-regicide = Królobójca
about_trophy-regicide = Wygraj etap { $n1 } na Trudnym.
trophy-gladiator = Gladiator
about_trophy-gladiator = Wygraj Arenę.
trophy-flawless = Lekki krok
about_trophy-flawless = Wygraj Arenę, tracąc najwyżej { $n1 ->
    [one] { $n1 } życie
    [few] { $n1 } życia
    [many] { $n1 } żyć
   *[other] { $n1 } żyć
}.
trophy-last_life = O włos
about_trophy-last_life = Wygraj Arenę na ostatnim życiu.
trophy-wrecker = Taran
about_trophy-wrecker = Rzuć wrogami o ścianę { $n1 ->
    [one] { $n1 } raz
    [few] { $n1 } razy
    [many] { $n1 } razy
   *[other] { $n1 } razy
} w jednej wyprawie i wygraj.
trophy-steadfast = Jak skała
about_trophy-steadfast = Wygraj Arenę bez zrywów.
trophy-swordsman = Tylko stal
about_trophy-swordsman = Wygraj Arenę bez rzucania czarów.
trophy-return_to_sender = Zwrot do nadawcy
about_trophy-return_to_sender = Odbij { $n1 ->
    [one] { $n1 } pocisk
    [few] { $n1 } pociski
    [many] { $n1 } pocisków
   *[other] { $n1 } pocisków
} w jednej wyprawie i wygraj.
trophy-sprinter = Sprinter
about_trophy-sprinter = Wygraj Arenę w ciągu { $n1 ->
    [one] { $n1 } sekundy
    [few] { $n1 } sekund
    [many] { $n1 } sekund
   *[other] { $n1 } sekund
}.
trophy-veteran = Weteran
about_trophy-veteran = Wygraj Arenę na stopniu { $n1 } lub wyższym.
trophy-champion = Mistrz
about_trophy-champion = Wygraj Arenę na stopniu { $n1 }.
trophy-shutout = Do zera
about_trophy-shutout = Pokonaj rywala z ligi { $n1 } lub wyższej, nie tracąc żadnej wieży.
trophy-blitz = Blitz
about_trophy-blitz = Pokonaj rywala w ciągu { $n1 ->
    [one] { $n1 } sekundy
    [few] { $n1 } sekund
    [many] { $n1 } sekund
   *[other] { $n1 } sekund
}.
trophy-comeback = Powrót
about_trophy-comeback = Pokonaj rywala po stracie { $n1 ->
    [one] { $n1 } wieży
    [few] { $n1 } wież
    [many] { $n1 } wież
   *[other] { $n1 } wież
}.
trophy-thrifty = Sknera
about_trophy-thrifty = Pokonaj rywala z ligi { $n1 } lub wyższej, zagrywając najwyżej { $n2 ->
    [one] { $n2 } kartę
    [few] { $n2 } karty
    [many] { $n2 } kart
   *[other] { $n2 } kart
}.
trophy-duellist = Szermierz
about_trophy-duellist = Pokonaj rywala z ligi { $n1 }.
trophy-cured = Kwarantanna
about_trophy-cured = Pokonaj Epidemię.
trophy-collector = Zbieracz
about_trophy-collector = Pokonaj Epidemię, mając { $n1 ->
    [one] { $n1 } relikt
    [few] { $n1 } relikty
    [many] { $n1 } reliktów
   *[other] { $n1 } reliktów
}.
trophy-field_doctor = Lekarz polowy
about_trophy-field_doctor = Pokonaj Epidemię na stopniu { $n1 } lub wyższym.
trophy-eradicated = Wytępione
about_trophy-eradicated = Pokonaj Epidemię na stopniu { $n1 }.
trophy-long_night = Długa noc
about_trophy-long_night = Wytrzymaj { $n1 ->
    [one] { $n1 } sekundę
    [few] { $n1 } sekundy
    [many] { $n1 } sekund
   *[other] { $n1 } sekund
} w trybie Bez końca lub Boju dnia.
trophy-thousand = Tysiąc z głowy
about_trophy-thousand = Zdobądź { $n1 ->
    [one] { $n1 } punkt
    [few] { $n1 } punkty
    [many] { $n1 } punktów
   *[other] { $n1 } punktów
} w trybie Bez końca lub Boju dnia.
trophy-twice_evolved = Podwójny dar
about_trophy-twice_evolved = Miej { $n1 ->
    [one] { $n1 } relikt
    [few] { $n1 } relikty
    [many] { $n1 } reliktów
   *[other] { $n1 } reliktów
} po ewolucji w trybie Bez końca lub Boju dnia.

## Pages and figures
change = { $name }: { $before } { ICON("next") } { $after }
arsenal = Arsenał
guns = Spluwy
knacks = Talenty
magic = Mag
supplies = Zapasy
foes = Wrogowie
dash = Zryw
about_dash = Podczas zrywu nic cię nie trafi.
rank_one = Ranga I
rank_two = Ranga II
about_lending = Spluwa ma własny talent i talenty sąsiadek. Dwa takie same talenty dają rangę II.
with_upgrades = Z twoimi ulepszeniami.
magic_grows = Jak w etapie 1. Magia rośnie z etapami i poziomem maga.
enemies_grow = Wartości bazowe. Dalsze etapy, sale i stopnie wzmacniają wroga.
boosts_wait = Czas bonusu płynie tylko w bitwie.
stat_level = Poziom
stat_sustained = Obrażenia/s
stat_shots = Strzały/s
stat_magazine = Magazynek
stat_reload = Przeładowanie (s)
stat_income = Monety/s
stat_width = Szerokość
stat_cooldown = Odnowienie (s)
stat_gun_seconds = Obrażenia, w sekundach ognia
stat_crate_income = Monety, w sekundach dochodu
stat_crate_repair = Naprawa (%)
stat_damage_times = Mnożnik obrażeń
stat_speed_times = Mnożnik strzałów
stat_coins_times = Mnożnik monet
stat_fuses_every = Sekundy na fuzję
stat_kills_to_charge = Wrogów do naładowania
element_figure-fire = Ogień/s
element_figure-ice = Chłód (%)
element_figure-wind = Odrzut
knack_once-spot = Zdziera Zasłonę na { $n1 } s. +{ $p3 }% obrażeń dla wroga, w którego celujesz.
knack_twice-spot = Odsłania wszystkich w pobliżu na { $n1 } s i zadaje obrażenia x{ $n2 } wrogom z Zasłoną. +{ $p4 }% tam, gdzie celujesz.
knack_once-flak = Latający otrzymują obrażenia x{ $n1 }.
knack_twice-flak = Latający otrzymują obrażenia x{ $n1 }.
knack_once-suppress = Każde trafienie spowalnia o { $s1 }% na { $n1 } s.
knack_twice-suppress = Spowalnia o { $s1 }%, szybkich o { $s2 }%, a rozżarzonych o { $s3 }%. Jedni i drudzy otrzymują obrażenia x{ $n4 }.
knack_once-puncture = { $s1 }% obrażeń przechodzi przez pancerz.
knack_twice-puncture = { $s1 }% obrażeń przechodzi przez pancerz, a wrogowie z Pancerzem otrzymują obrażenia x{ $n2 }.
knack_once-scatter = Każde trafienie zadaje { $s1 }% obrażeń wrogom wokół.
knack_twice-scatter = { $s1 }% obrażeń dla wrogów wokół, a Rój otrzymuje obrażenia x{ $n2 }.
knack_once-shred = Trafienie zdejmuje z Bańki o { $n1 } pkt więcej. Osłabia też regenerację o { $s2 }%.
knack_twice-shred = Trafienie zdejmuje z Bańki o { $n1 } pkt więcej. Blokuje też regenerację na { $n2 } s. Oba rodzaje wrogów otrzymują obrażenia x{ $n3 }.

## Unlocks and hints
about_feature-ray = Trafia każdego wroga w jednej linii z magiem.
about_feature-cards = Jednostki i czary, które przeciągasz na pole. Kosztują manę, a ta się odnawia.
about_feature-upgrades = Wydawaj monety, by na stałe wzmocnić wszystkie spluwy.
about_feature-barrier = Mur przed magiem, który zatrzymuje wrogów.
about_feature-arena = Mag walczy sam, z mieczem w dłoni, sala po sali.
about_feature-turret = Staje obok maga i strzela samo.
about_feature-items = Pomoc w opałach. Więcej kupisz w sklepie za diamenty z wygranych.
about_feature-tasks = Wykonuj misje, by zdobywać paki. Gwiazdki otwierają teraz kufry na mapie.
about_feature-boosts = Więcej monet lub samoczynne fuzje przez kilka minut bitwy.
about_feature-endless = Wytrzymaj jak najdłużej. Bój dnia to ta sama wyprawa dla wszystkich.
about_feature-super = Pokonani wrogowie ładują falę, która trafia wszystkich.
about_feature-duel = Twoje karty kontra karty rywala. Wygraj, by zdobyć jedną z nich.
about_feature-relics = Wybierz jeden z trzech przed etapem. Nagina zasady do końca rozdziału.
about_feature-outbreak = Wyprawa od zera, drogą, którą wybierasz na mapie.
show_me = Pokaż
lesson-mana = Karty kosztują manę, która sama się odnawia
slow_time = Czas zwalnia
only_in_battle = podczas bitew
new_material = Nowy materiał!
open_all = Otwórz wszystkie
claim_all = Weź wszystko

## Defeats
advice = Rada
advice_relic = Czeka na ciebie relikt. Wybierz go przed walką.
advice_guns = Masz wolne monety. Najpierw kup spluwy i je połącz.
advice_upgrades = Stać cię na ulepszenia. Najpierw kup kilka.
advice_cards = Mana się marnowała. Zagrywaj kartę, gdy tylko cię na nią stać.
advice_spells = Za mało magii. Czary są darmowe: rzucaj każdy, gdy jest gotowy.
advice_dash = Za mało zrywów. Zrób zryw w chwili ataku, a wróg chybi.
advice_bring = Dodaj do talii kartę „{ $means }”. To dobra odpowiedź na kartę „{ $foe }”.
advice_study = Największy szkodnik: { $n }. Sprawdź, co tu pomoże.
hurt_fort = Co uszkodziło fort
hurt_you = Co zabrało ci życia

## The Daily, replays and records
date = { $day } { $month ->
    [1] sty
    [2] lut
    [3] mar
    [4] kwi
    [5] maj
    [6] cze
    [7] lip
    [8] sie
    [9] wrz
    [10] paź
    [11] lis
   *[12] gru
} { $year }
twist_of_day = Haczyk dnia: { $n }
streak = Seria: { $n ->
    [one] { $n } dzień
    [few] { $n } dni
    [many] { $n } dni
   *[other] { $n } dni
}
about_streak = Za wynik od { $kills }: { $pay }. Co { $days ->
    [one] { $days } dzień
    [few] { $days } dni
    [many] { $days } dni
   *[other] { $days } dni
}: { $more }. Jeden opuszczony dzień nie psuje serii.
daily_needs = Dzień liczy się i daje nagrodę od wyniku { $n }.
daily_summary = Fusehold, Bój dnia, { $date }
    Wynik { $kills } w { $time }
share = Wyślij
end_run = Zakończ
ask_end = Zakończyć wyprawę teraz? Liczy się obecny wynik.
replay = Powtórka
watch_again = Znowu
challenge = Zmierz się
challenge_won = Powtórka pobita!
challenge_lost = Powtórka górą
your_score = Ty: { $kills } w { $time }
their_score = Powtórka: { $kills } w { $time }
copy_replay = Kopiuj dla znajomego
paste_replay = Wklej powtórkę znajomego
replay_copied = Skopiowano. Znajomy wklei to w Powtórkach.
notice_no_replay_code = We wklejonym tekście nie ma powtórki. Najpierw skopiuj całą wiadomość od znajomego.
notice_two_replays = We wklejonym tekście są dwie różne powtórki. Skopiuj tylko jedną.
notice_other_version = Tę powtórkę rozegrano w innej wersji gry. Musicie mieć tę samą.
refusal-run_waits = Najpierw dograj lub zakończ czekającą wyprawę
trophies = Trofea
trophies_won = Zdobyto { $won } z { $all }
new_trophy = Nowe trofeum!
statistics = Statystyki
time_in_battle = Czas w bitwie
stages_won = Wygrane etapy
best_gun_level = Poziom najlepszej spluwy
boxes_opened = Otwarte paki
arena_waves_won = Odparte fale Areny
rivals_beaten = Pokonani rywale
endless_best = Rekord Bez końca
longest_streak = Najdłuższa seria Bojów dnia
outbreak_tiers_won = Wygrane stopnie Epidemii

## The web page. Each is one line of plain text, since the page reads it without Fluent.

web-loading = Wczytywanie…
web-no_connection = Pobieranie się zatrzymało. Sprawdź połączenie: gra wciąż próbuje.
web-no_webgl = Gra wymaga WebGL 2, a ta przeglądarka go nie ma lub go wyłączyła. Zaktualizuj ją albo użyj innej.
web-bad_link = Ten link wskazuje bitwę, której gra nie może otworzyć.
web-other_tab = Gra jest teraz otwarta w innej karcie i tam przeszły twoje postępy.
web-close_other_tab = Twojego zapisu używa inna karta. Zamknij ją, a gra ruszy tutaj.
web-stopped = Gra zatrzymała się przez błąd. Odśwież stronę, by wrócić do ostatniego zapisu.
web-ask_for_code = Wklej tu kod lub wybierz plik.
web-copy_by_hand = Przeglądarka nie pozwoliła grze tego skopiować. Skopiuj to stąd.
web-play = Graj tutaj
web-reload = Odśwież
web-paste = Wklej
web-choose_file = Wybierz plik
web-open = Otwórz
web-cancel = Anuluj
web-done = Gotowe
