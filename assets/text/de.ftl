## Battle

stage = Level { $n }
range = Training
room_and_wave = Raum { $room } · Welle { $wave }
enemies_left = Noch { $n }
kills = { $n ->
    [one] { $n } Kill
   *[other] { $n } Kills
}
per_second = +{ $n }/s
xp = EP
buy = KAUF
undo = Zurück
super = SUPER
next_card = Dann
new_enemy = Neu: { $n }
new_gun = Neue Waffe!
gun_name = { $material }-{ $gun }
banner-mini_boss = Miniboss!
banner-swarm = Schwarm!
banner-boss = Boss!
banner-stalled = Die Seuche wütet!
banner-next_room = Nächster Raum
mage_upgrade-faster_attacks = Aufstieg: Schnellere Angriffe
mage_upgrade-more_damage = Aufstieg: +1 Schaden

## Teaching, in eight words at most

lesson-fuse = Zieh eine Waffe auf ihren Zwilling
lesson-buy = Tippen kauft eine Waffe, Halten mehrere
lesson-aim = Zum Zielen Gegner gedrückt halten
lesson-ray = Tippe, um den Strahl zu wirken
lesson-cards = Zieh eine Karte aufs Feld
lesson-upgrades = Mach alle Waffen stärker
lesson-barrier = Tippe für eine Barriere
lesson-arena = Ab in die Arena, mit Schwert
lesson-walk = Zieh hier, um zu laufen
lesson-swing = Tippe oder halte zum Zuschlagen
lesson-dash = Tippe und sprinte durch Angriffe
lesson-door = Geh durch die Tür, deren Lohn du willst
lesson-turret = Tippe für ein Geschütz
lesson-items = Tippe, um ein Item zu nutzen
lesson-tasks = Erledige Quests für Boxen
lesson-boxes = Öffne deine Boxen
lesson-boosts = Im Shop gibt es jetzt Boosts
lesson-endless = Wie lange hältst du durch?
lesson-super = Tippe und triff alle Gegner
lesson-trap = Tippe aufs Fass, um es zu sprengen
lesson-call = Ruf die Welle früher für Mana
lesson-pin = Nachbarn behalten: Halten fixiert ihn

## Refusals

refusal-no_coins = Zu wenig Münzen
refusal-no_diamonds = Zu wenig Diamanten
refusal-no_mana = Zu wenig Mana
refusal-none_left = Nichts übrig
refusal-grid_full = Raster voll: Fusioniere oder verkaufe
refusal-last_gun = Du brauchst mindestens eine Waffe
refusal-too_small = Shop-Waffen sind zu klein zum Teilen
refusal-nothing_to_sell = Zum Verkaufen Waffe hierher ziehen
refusal-nothing_to_restore = Es gibt kein früheres Spiel zum Zurückholen
refusal-not_ready = Noch nicht bereit
refusal-not_found = Noch unentdeckt
refusal-locked = Noch gesperrt
refusal-few_stars = Hol mehr Sterne in diesem Kapitel
refusal-outside_zone = Nur auf deiner Seite des Felds
refusal-at_top = Schon auf höchster Stufe
refusal-not_now = Jetzt nicht

## Pause and results

paused = Pause
resume = Weiter
restart = Neustart
leave = Verlassen
cancel = Zurück
ask_restart = Diesen Kampf von vorn beginnen?
ask_retreat = Level verlassen? Du behältst deine Waffen und Münzen.
victory = Sieg!
defeat = Verloren
run_over = Lauf vorbei
defeat_note = Die Burg ist gefallen, aber Waffen und Münzen bleiben dir.
waves_won = { $n ->
    [one] { $n } Welle
   *[other] { $n } Wellen
} geschafft
next_star = Die Burg nahm { $taken } Schaden. Nächster Stern: höchstens { $n }
new_best = Rekord!
damage_dealt = Dein Schaden
unlocked = Neu: { $n }
next_stage = Weiter
play_again = Noch mal
try_again = Noch mal
source-guns = Waffen
source-mage = Magier
source-cards = Karten
source-items = Items
source-super = Super
source-sword = Schwert
feature-ray = Strahl
feature-cards = Karten
feature-upgrades = Upgrades
feature-barrier = Barriere
feature-arena = Arena
feature-turret = Geschütz
feature-items = Items
feature-tasks = Quests und Boxen
feature-boosts = Boosts
feature-endless = Endlos und Daily
feature-super = Super

## The mage

mage_level = Stufe { $n }!
fresh_start = Ein Neuanfang
pick_element = Gib einem Zauber ein Element.
pick_afresh = Der Magier beginnt von vorn. Wähle gratis ein Element.
pick_to_replace = Alle Zauber sind voll. Tausche ein Element oder verzichte.
pick_hint = Tippe auf eine Option, um ihre Wirkung zu sehen.
confirm = Wählen
skip = Skip
new_mix = Neuer Mix!
mix_bonus = +{ $n }% Magieschaden, für immer
spell-ray = Strahl
spell-barrier = Barriere
spell-turret = Geschütz
element-fire = Feuer
element-ice = Eis
element-wind = Wind
about_element-fire = Brennt { $seconds } s lang, mit { $rate } Schaden pro Sekunde.
about_element-ice = { $percent ->
    [100] Friert { $seconds } s lang ein.
   *[other] Bremst { $seconds } s lang um { $percent }%.
}
about_element-wind = Stößt { $distance ->
    [one] { $distance } Schritt
   *[other] { $distance } Schritte
} zurück.
mix-steam = Dampf
about_mix-steam = Hinterlässt eine Wolke, in der Gegner langsamer angreifen.
mix-wildfire = Lauffeuer
about_mix-wildfire = Der Brand springt auf Nachbarn über.
mix-blizzard = Blizzard
about_mix-blizzard = Bremst auch die Nachbarn.
mix-blue_flame = Blaue Flamme
about_mix-blue_flame = Brennende Gegner können nicht heilen.
mix-deep_frost = Tiefenfrost
about_mix-deep_frost = Gebremste Gegner verlieren ihre Panzerung.
mix-tornado = Tornado
about_mix-tornado = Ein gestoßener Gegner verletzt alle, die er trifft.
mix-white_flame = Weiße Flamme
about_mix-white_flame = Gegner, die brennend sterben, explodieren.
mix-ice_age = Eiszeit
about_mix-ice_age = Gegner, die gefroren sterben, zersplittern und frieren Nachbarn ein.
mix-cyclone = Zyklon
about_mix-cyclone = Ein Wirbel zieht andere dorthin, wo das Ziel landet.
mix-scalding_steam = Brühdampf
about_mix-scalding_steam = Hinterlässt eine Wolke, die jeden darin verbrennt.
mix-firestorm = Feuersturm
about_mix-firestorm = Rund um das Ziel regnet es Glut.
mix-searing_ice = Frostbrand
about_mix-searing_ice = Verursacht einen Schadensstoß, wenn das Bremsen endet.
mix-freezing_blizzard = Frostblizzard
about_mix-freezing_blizzard = Hinterlässt bremsendes Eis am Boden.
mix-flaming_hurricane = Flammenorkan
about_mix-flaming_hurricane = Ein Feuerwirbel zieht weiter, vom Magier weg.
mix-frozen_tempest = Eissturm
about_mix-frozen_tempest = Vom Ziel aus fliegt ein Fächer aus Splittern.
mix-elemental_storm = Elementarsturm
about_mix-elemental_storm = Ein Blitz trägt alle drei Elemente zu drei weiteren Gegnern.

## Cards. Their numbers come from the content.

card-bear_berserker = Bärserker
about_card-bear_berserker = Zäher Kämpfer gegen Bodengegner. Unter { $health }% LP gerät er in Rage: Er läuft und schlägt { $percent }% schneller.
card-frost_ranger = Frostjägerin
about_card-frost_ranger = Trifft Boden und Luft. Ihre Pfeile bremsen Bewegung und Angriffe { $seconds } s lang um { $percent }%.
card-winged_demon = Flugdämon
about_card-winged_demon = Fliegt und bekämpft Boden und Luft. Stürmt auf ferne Gegner zu, und dieser erste Treffer macht x{ $times } Schaden.
card-catapult = Katapult
about_card-catapult = Wirft Felsen auf Gruppen am Boden, { $min } bis { $max ->
    [one] { $max } Schritt
   *[other] { $max } Schritte
} weit. Verfällt mit der Zeit.
card-fire_catapult = Feuerkatapult
about_card-fire_catapult = Wirft Magma auf Gruppen am Boden, die dann { $seconds } s brennen. Verfällt mit der Zeit.
card-thunder_cloud = Donnerwolke
about_card-thunder_cloud = Trifft alle im Bereich, am Boden und in der Luft, und betäubt sie { $seconds } s lang.
card-curse_doll = Fluchpuppe
about_card-curse_doll = Gegner im Bereich nehmen { $seconds } s lang von allem { $percent }% mehr Schaden.
card-poison_cloud = Giftwolke
about_card-poison_cloud = Vergiftet { $lasts } s lang alle in weitem Umkreis, durch jede Panzerung. Bauwerke nehmen { $percent }% davon.
card-hailstorm = Hagelsturm
about_card-hailstorm = Es hagelt { $lasts } s lang. Jedes Korn schadet und bremst Bewegung und Angriffe { $seconds } s lang um { $percent }%.
card-rat_pack = Rattenpack
about_card-rat_pack = { $count ->
    [one] { $count } kleiner Beißer
   *[other] { $count } kleine Beißer
}. Sie überrennen jeden, der nur einzelne Gegner trifft.
card-pike_squad = Pikeniere
about_card-pike_squad = { $count ->
    [one] { $count } Pike
   *[other] { $count } Piken
} mit großer Reichweite. Doppelter Schaden gegen alles, was anstürmt.
card-bat_flock = Flatterer
about_card-bat_flock = { $count ->
    [one] { $count } flinker Flieger
   *[other] { $count } flinke Flieger
}, unerreichbar für alles, was nur den Boden trifft.
card-bomber = Bomber
about_card-bomber = Wirft Bomben, die ganze Gruppen am Boden treffen.
card-shield_maiden = Schildmaid
about_card-shield_maiden = Nahe Gegner müssen sie angreifen. Ihre Blase schluckt { $hits ->
    [one] den ersten Treffer
   *[other] die ersten { $hits } Treffer
}, egal wie schwer.
card-shade = Spuk
about_card-shade = Getarnt: wird zuletzt beschossen und nimmt halben Schaden. Springt Schützen an, mit x{ $times } Schaden.
card-boar_rider = Eberreiter
about_card-boar_rider = Ein schneller Stürmer, der über den Fluss springt und auf Bauwerke und Bosse losgeht.
card-harpooner = Harpunier
about_card-harpooner = Ein schwerer Wurf nach dem anderen, auf Boden oder Luft. Zerrt Flieger für { $seconds } s zu Boden.
card-plague_doctor = Pestdoktor
about_card-plague_doctor = Heilt Einheiten ringsum und befreit sie von Gift, Flüchen und Bremseffekten.
card-storm_mage = Sturmmagier
about_card-storm_mage = Blitze, die vom Ziel auf zwei weitere überspringen, am Boden und in der Luft.
card-bomb_balloon = Bombenballon
about_card-bomb_balloon = Ein fliegender Stürmer mit sehr schweren Bomben. Beim Absturz wirft er eine letzte.
card-stone_golem = Steingolem
about_card-stone_golem = Ein langsamer, riesiger Stürmer. Schick andere hinterher, während er einsteckt.
card-flak_nest = Flaknest
about_card-flak_nest = Zündet Granaten zwischen Fliegern, trifft aber nichts am Boden. Verfällt mit der Zeit.
card-ballista = Balliste
about_card-ballista = Ihr Schaden steigt am selben Ziel auf x{ $times }. Betäubung oder ein neues Ziel setzt ihn zurück.
card-barracks = Kaserne
about_card-barracks = Schickt alle { $every } s einen Pikenier los. Verfällt mit der Zeit.
card-mana_well = Manaquell
about_card-mana_well = Gibt alle { $every } s 1 Mana. Bleibt er stehen, bringt er mehr ein, als er kostet.
card-flare = Fackel
about_card-flare = Überall einsetzbar. Enttarnt kurz die Gegner ringsum und zieht ihre Angriffe auf sich.
card-rolling_log = Rollstamm
about_card-rolling_log = Rollt vorwärts, verletzt alle am Boden auf seinem Weg und stößt sie zurück.
card-gale = Böe
about_card-gale = Fegt die Gegner in weitem Umkreis auf einen Haufen, reif für eine Explosion.
card-tar_pit = Teerloch
about_card-tar_pit = Bremst alle am Boden { $lasts } s lang um { $percent }% und verbrüht sie leicht. Ein brennender Gegner entzündet es.
card-meteor = Meteor
about_card-meteor = Ein gewaltiger Schlag auf kleiner Fläche, { $delay } s nach dem Wirken.

## Guns

gun-pistol = Pistole
gun-rifle = Gewehr
gun-machine_gun = MG
gun-sniper = Sniper
gun-shotgun = Flinte
gun-smg = MP
material-scrap = Schrott
material-steel = Stahl
material-gold = Gold
material-crystal = Kristall
material-magma = Magma
material-star = Stern
upgrade-power = Kraft
upgrade-speed = Tempo
upgrade-income = Ertrag
upgrade_note = Stufe { $level }: +{ $now }%
upgrade_next = +{ $now }% { ICON("next") } +{ $next }%
top_level = Max

## Stages

briefing = Briefing
fight = Kampf!
hard = Hart
about_hard = Zähere Gegner, die mit deinen Waffen mithalten. Keine Relikte. Ein Sieg bringt eine Medaille.
stage_on_hard = Level { $n } · Hart
medal_won = Sieg auf Hart!
first_win = Für den ersten Sieg
stars = Sterne
goal_win = Sieg
goal_damage = Nimm höchstens { $n } Schaden
next_star_goal = Nächster Stern: { $n }
call_wave = Ruf die nächste Welle jetzt, für Mana
stage_name-first_light = Morgenrot
stage_name-quick_feet = Flinke Füße
stage_name-many_from_one = Aus eins mach viele
stage_name-powder_day = Pulvertag
stage_name-heavy_steps = Schwere Tritte
stage_name-over_the_hedge = Ab über die Hecke
stage_name-soap_and_spit = Seife und Spucke
stage_name-shell_road = Harte Schale
stage_name-the_last_cart = Der letzte Karren
stage_name-a_crown_of_goo = Die Glibberkrone
stage_name-eyes_in_the_reeds = Augen im Schilf
stage_name-wings_over_water = Flügel überm Wasser
stage_name-house_call = Hausbesuch
stage_name-thick_skins = Dickes Fell
stage_name-a_mind_of_its_own = Ein eigener Kopf
stage_name-short_fuses = Kurze Lunte
stage_name-leapfrog = Bocksprung
stage_name-moonless = Neumond
stage_name-false_lights = Irrlichter
stage_name-three_mouths = Drei Mäuler
stage_name-shield_wall = Schildwall
stage_name-over_the_dunes = Über die Dünen
stage_name-three_nests = Drei Nester
stage_name-under_the_sand = Unterm Sand
stage_name-riddle_of_the_sands = Rätsel der Wüste
stage_name-downhill = Bergab
stage_name-pickpockets = Langfinger
stage_name-the_old_breach = Die alte Bresche
stage_name-war_drums = Trommelfeuer
stage_name-belly_up = Rückenlage
stage_name-rime_and_reason = Reifeprüfung
stage_name-thin_ice = Dünnes Eis
stage_name-polar_night = Polarnacht
stage_name-special_delivery = Eilzustellung
stage_name-eye_of_the_storm = Im Auge des Sturms
stage_name-cold_hands = Kalte Hände
stage_name-avalanche = Lawine
stage_name-the_long_crack = Der lange Riss
stage_name-hall_of_mirrors = Spiegelsaal
stage_name-deep_freeze = Tiefgekühlt
stage_name-powder_run = Pulverpiste
stage_name-tremors = Vorbeben
stage_name-playing_with_fire = Spiel mit dem Feuer
stage_name-from_the_ashes = Aus der Asche
stage_name-hammer_and_tongs = Heißes Eisen
stage_name-slag_heap = Die Halde
stage_name-ore_cart = Erzlore
stage_name-lodestone = Magnetstein
stage_name-ash_fall = Aschefall
stage_name-boiling_point = Siedepunkt
stage_name-double_trouble = Doppelter Ärger
stage_name-the_nursery = Kinderstube
stage_name-dead_air = Funkstille
stage_name-last_barrels = Letzte Fässer
stage_name-strings_attached = Fadenscheinig
stage_name-copycats = Nachäffer
stage_name-gnawed_walls = Mauerfraß
stage_name-quick_learners = Musterschüler
stage_name-all_of_them = Allesamt
stage_name-queens_chamber = Gemach der Königin
terrain-hedges = Hecken
about_terrain-hedges = Läufer drängen sich in die Lücken. Flieger ziehen darüber.
terrain-pools = Tümpel
about_terrain-pools = Sie bremsen alle darin und heilen Gegner. { ICON("ice") } Eis versiegelt einen.
terrain-sandstorm = Sandsturm
about_terrain-sandstorm = Er kommt und geht und tarnt Gegner. { ICON("wind") } Wind vertreibt ihn.
terrain-ice = Eis
about_terrain-ice = Läufer werden schneller. Stoß sie, und sie rutschen in Spalten.
terrain-vents = Schlote
about_terrain-vents = Der Strahl oder eine Zauberkarte zündet einen glühenden Schlot.
terrain-creep = Belag
about_terrain-creep = Er wuchert und panzert Läufer. { ICON("fire") } Feuer drängt ihn zurück.
twist-kegs = Fässer
about_twist-kegs = Tippe auf ein Fass, um es zu sprengen. Warte aufs Gedränge!
twist-conveyor = Fließband
about_twist-conveyor = Karten kommen einzeln und kosten kein Mana.
twist-caravan = Karawane
about_twist-caravan = Ein Wagen überquert das Feld. Beschütze ihn.
twist-night = Nacht
about_twist-night = Jeder Gegner im Dunkeln ist getarnt.
twist-nests = Nester
about_twist-nests = Jedes Nest schickt die Wellen seiner Bahn. Halte es gedrückt, um es zu zerstören.
twist-cracked_wall = Rissige Mauer
about_twist-cracked_wall = Drei Plätze feuern halb so schnell. Sie wechseln mit jeder Welle.
goal-kegs = Erwische { $n } Gegner mit Explosionen
goal-conveyor = Besiege { $n } Gegner mit Karten
goal-caravan = Der Wagen bleibt heil
goal-night = Besiege { $n } Gegner im Dunkeln
goal-nests = Zerstöre { $n ->
    [one] { $n } Nest
   *[other] { $n } Nester
}
goal-cracked_wall = Beende { $n ->
    [one] { $n } Welle
   *[other] { $n } Wellen
} mit der besten Waffe auf heilem Platz

## Traits and knacks

trait-armoured = Gepanzert
about_trait-armoured = Schüsse prallen ab.
trait-bubble = Blase
about_trait-bubble = Schluckt viele Treffer.
trait-fast = Flink
about_trait-fast = Weicht aus, bis du ihn bremst.
trait-flying = Flieger
about_trait-flying = Fliegt über alles hinweg.
trait-molten = Glühend
about_trait-molten = Bricht aus, wenn nicht auf halbes Tempo gebremst.
trait-regenerating = Selbstheilend
about_trait-regenerating = Heilt sich ständig.
trait-shielded = Beschützt
about_trait-shielded = Seine Wächter nehmen den Schaden. Halte einen gedrückt, um zu zielen.
trait-swarm = Schwarm
about_trait-swarm = Winzig und sehr zahlreich.
trait-veiled = Getarnt
about_trait-veiled = Nimmt halben Schaden, außer du zielst darauf.
trait-warded = Gefeit
about_trait-warded = Nimmt vom Magier nur die Hälfte.
knack-spot = Orten
about_knack-spot = Orten: deckt Getarnte auf.
knack-flak = Flak
about_knack-flak = Flak: zerlegt Flieger.
knack-suppress = Bremsen
about_knack-suppress = Bremsen: hält Flinke und Glühende auf.
knack-puncture = Bohren
about_knack-puncture = Bohren: durchschlägt Gepanzerte.
knack-scatter = Streuen
about_knack-scatter = Streuen: trifft den ganzen Schwarm.
knack-shred = Fetzen
about_knack-shred = Fetzen: sprengt Blasen, stoppt Heilung.
fort_starts_at = Die Burg startet mit { $n }
fort_recovers = Schaden bleibt bestehen. Vor jedem Level werden { $n }% repariert.
also_brings = Bringt außerdem
beaten_by = Nutze: { $n }
split = TEILEN
let_go_to_pin = Loslassen: fixieren
let_go_to_unpin = Loslassen: lösen
hint_link = Gegen „{ $n }“: Leg sie neben deine beste Waffe, um ihr diesen Kniff zu leihen
hint_split = Gegen „{ $n }“: Zieh sie auf „Kauf“, um sie in die nötige Waffe zu teilen

## Enemies

unit-virus = Virus
about_unit-virus = Läuft zur Burg und beißt hinein.
unit-virusling = Virchen
about_unit-virusling = Klein, flink und nie allein.
unit-speeder = Flitzer
about_unit-speeder = Extrem schnell. Weicht Schüssen aus, bis er gebremst wird.
unit-splitter = Spalter
about_unit-splitter = Zerplatzt beim Tod in kleinere Viren.
unit-healer = Heiler
about_unit-healer = Heilt sich selbst. Erledige ihn schnell.
unit-drifter = Gleiter
about_unit-drifter = Fliegt über Barrieren und Bodeneinheiten.
unit-spitter = Spucker
about_unit-spitter = Bleibt stehen und spuckt von Weitem.
unit-shell = Panzer
about_unit-shell = Schüsse prallen ab. Bohren, Brand und Gift helfen.
unit-mother = Mutter
about_unit-mother = Bleibt hinten und brütet. Halte sie gedrückt, um zu zielen.
unit-spore_tower = Sporenturm
about_unit-spore_tower = Schlägt Wurzeln und wirft Sporen auf die Burg.
unit-treasure_box = Schatzbox
about_unit-treasure_box = Lässt eine Itembox fallen, wenn du sie besiegst.
unit-gnat = Mücke
about_unit-gnat = Kommt im Dutzend angeflogen.
unit-blister = Pustel
about_unit-blister = Ihre Blase schluckt Treffer jeder Stärke.
unit-hopper = Hüpfer
about_unit-hopper = Überspringt das erste Hindernis, wenn ihn nichts bremst.
unit-lurker = Lauerer
about_unit-lurker = Waffen übersehen ihn. Ziel auf ihn oder zünde ihn an.
unit-medic = Sani
about_unit-medic = Heilt alle um sich herum. Ziel zuerst auf ihn.
unit-leech = Egel
about_unit-leech = Wächst an allem, was du ihm in den Weg stellst.
unit-bloater = Blähling
about_unit-bloater = Platzt über Freund und Feind. Stich ihn früh an!
unit-toad = Kröte
about_unit-toad = Verschluckt eine Einheit. Erleg die Kröte, um sie zu befreien.
unit-wisp = Irrlicht
about_unit-wisp = Fliegt und ist schwer zu sehen.
unit-bulwark = Bollwerk
about_unit-bulwark = Panzert alle hinter sich. Der Strahl geht durch.
unit-mortar = Mörser
about_unit-mortar = Feuert von außerhalb deiner Reichweite. Ziel auf ihn.
unit-burrower = Wühler
about_unit-burrower = Getarnt und flink, bis er sich der Mauer nähert.
unit-roller = Walze
about_unit-roller = Wird immer schneller. Stoß oder Betäubung stoppt sie.
unit-thief = Dieb
about_unit-thief = Türmt mit 3 Mana. Erleg ihn, und du hast es wieder.
unit-drummer = Trommler
about_unit-drummer = Treibt alle ringsum an. Ziel zuerst auf ihn.
unit-rimeback = Reifrücken
about_unit-rimeback = Feuer schmilzt kurz seine Panzerung.
unit-skater = Eisläufer
about_unit-skater = Kurvt von Bahn zu Bahn. Brems ihn.
unit-carrier = Träger
about_unit-carrier = Setzt vier Viren ab, wo er stirbt.
unit-chiller = Froster
about_unit-chiller = Vereist einen Platz, solange er lebt. Versetz die Waffe!
unit-snowball = Schneeball
about_unit-snowball = Wächst beim Rollen. Triff ihn früh oder nimm Feuer.
unit-prism = Prisma
about_unit-prism = Stoppt den Strahl und verteilt Blasen.
unit-sapper = Sprenger
about_unit-sapper = Explodiert am ersten Hindernis.
unit-cinder = Zunder
about_unit-cinder = Brand macht ihn nur schneller. Nimm Eis.
unit-phoenix = Phönix
about_unit-phoenix = Hinterlässt ein Ei. Zerbrich es binnen 4 Sekunden.
unit-phoenix_egg = Phönix-Ei
about_unit-phoenix_egg = Schlüpft in 4 Sekunden.
unit-slag = Schlacke
about_unit-slag = Zerfällt in zwei Teile, beide gepanzert.
unit-slag_half = Schlackerest
about_unit-slag_half = Klein und immer noch gepanzert.
unit-magnet = Magnet
about_unit-magnet = Zieht Schüsse in seiner Nähe an.
unit-twin = Zwilling
about_unit-twin = Kehrt zurück, wenn sein Zwilling nicht binnen 3 Sekunden fällt.
unit-nullifier = Bannwirker
about_unit-nullifier = Macht alle ringsum gegen den Magier gefeit.
unit-mimic = Mime
about_unit-mimic = Kopiert deine zuletzt gespielte Einheit.
unit-adaptor = Anpasser
about_unit-adaptor = Nimmt nur die Hälfte von dem, was ihm am meisten geschadet hat.
unit-slime_half = Halbschleim
about_unit-slime_half = Erleg eine Hälfte, bevor sie sich treffen!
unit-slime_tyrant = Schleimtyrann
about_unit-slime_tyrant = Die Hälften sind vereint. Nichts bremst ihn.
unit-hydra_head = Hydrakopf
about_unit-hydra_head = Wächst nach, außer bei Brand oder Fetzen.
unit-boss_virus = Riesenvirus
about_unit-boss_virus = Halte den Finger darauf, um seinen Schlag zu stoppen.
unit-link_boss = Netzhirn
about_unit-link_boss = Seine Knoten schützen es. Ziel zuerst auf sie.
unit-link_node = Netzknoten
about_unit-link_node = Schützt seinen Boss. Halte ihn gedrückt, um zu zielen.
unit-slime_king = Schleimkönig
about_unit-slime_king = Teilt sich. Erleg eine Hälfte, bevor sie sich treffen.
unit-bog_hydra = Moorhydra
about_unit-bog_hydra = Ihre Köpfe schützen sie und wachsen nach.
unit-dune_scarab = Dünenkäfer
about_unit-dune_scarab = Blocke seinen Ansturm mit einer Einheit, dann kippt er um.
unit-frost_maw = Frostmaul
about_unit-frost_maw = Vereist eine markierte Reihe deines Rasters. Versetz die Waffen!
unit-magma_brute = Magmakoloss
about_unit-magma_brute = Nicht zu stoßen. Bricht aus, wenn nicht auf halbes Tempo gebremst.
unit-plague_queen = Seuchenkönigin
about_unit-plague_queen = Zerbrich ihre Eier. Verwundet erbt sie die Merkmale der Brut.
unit-queen_egg = Ei der Königin
about_unit-queen_egg = Sein Abzeichen zeigt, was schlüpfen wird.
unit-mirage_sphinx = Trugsphinx
about_unit-mirage_sphinx = Zwei der drei sind Trugbilder. Orten II löst sie auf.
unit-sphinx_decoy = Trugbild
about_unit-sphinx_decoy = Es kostet dich Schüsse, bis es geortet wird.
unit-storm_roc = Sturmroch
about_unit-storm_roc = In der Luft kaum zu verletzen. Flak oder ein Stoß holt ihn runter.
unit-forge_tyrant = Eisentyrann
about_unit-forge_tyrant = Zerschlag seine Ambosse, sonst trägt er sie als Rüstung.
unit-forge_anvil = Amboss
about_unit-forge_anvil = Panzert Schergen. Halte ihn gedrückt, um zu zielen.
unit-worn_anvil = Rüstamboss
about_unit-worn_anvil = Nimmt den Schaden des Tyrannen auf sich.
unit-puppeteer = Fadenzieher
about_unit-puppeteer = Macht deine teuerste Einheit zu seiner und wächst daran.
unit-nest = Nest
about_unit-nest = Fällt es, enden die Wellen seiner Bahn.
unit-orc = Ork
about_unit-orc = Kommt heran und haut zu. Weich zurück, dann schlag zu.
unit-skeleton = Skelett
about_unit-skeleton = Hält Abstand und wirft Knochen.
unit-chort = Teufel
about_unit-chort = Sprintet geradeaus. Tritt zur Seite.
unit-shield_orc = Schildork
about_unit-shield_orc = Schleudere ihn per Volltreffer, um die Deckung zu brechen.
unit-bomb_imp = Knallwicht
about_unit-bomb_imp = Schlag ihn weg. Seine Bombe trifft auch seine Freunde.
unit-shaman = Schamane
about_unit-shaman = Heilt die anderen von hinten. Hol ihn dir zuerst.
unit-archer = Schütze
about_unit-archer = Schießt quer durch den Raum. Geh aus der Linie.
unit-orc_brute = Rüpel
about_unit-orc_brute = Stampft rundum. Nur ein Volltreffer bewegt ihn.
unit-wraith = Geist
about_unit-wraith = Erscheint hinter dir. Dreh dich um und schlag zu.
unit-big_demon = Großdämon
about_unit-big_demon = Schmettert und entfacht ein Flammenkreuz. Ist er verwundet, brennen auch die Lücken.
unit-bone_lich = Knochenlich
about_unit-bone_lich = Wirft Schädel und entwischt. Ist er verwundet, schwenkt er drei Strahlen.
unit-ogre_chief = Ogerfürst
about_unit-ogre_chief = Fegt, stampft und stürmt an. Ist er verwundet, fegt er auch nach hinten.

## Places

place-meadow = Grüne Wiese
place-swamp = Düstersumpf
place-desert = Glutdünen
place-glacier = Grimmgletscher
place-volcano = Aschegipfel
place-hive = Der Bau
place-dungeon = Der Kerker
place-crypt = Die Gruft
place-grove = Ruinenhain
place-ice_cave = Eishöhle
place-forge = Die Schmiede
place-throne = Thronsaal

## Home

home = Menü
continue = Weiter
play = Los
done = Fertig
ok = OK
upgrades = Upgrades
deck = Deck
shop = Shop
tasks = Quests
boxes = Boxen
boosts = Boosts
grimoire = Grimoire
arena = Arena
endless = Endlos
daily = Daily
replays = Replays
settings = Optionen
welcome_back = Da bist du ja!
away_note = Deine Waffen haben { $hours ->
    [0] { $minutes } Min.
   *[other] { $hours } Std. { $minutes } Min.
} lang { $rate ->
    [one] { $rate } Münze
   *[other] { $rate } Münzen
} pro Sekunde verdient, also { $share }% ihres Ertrags im Kampf. Das tun sie bis zu { $most ->
    [one] { $most } Stunde
   *[other] { $most } Stunden
} lang.
collect = Abholen

## Deck and Grimoire

in_battle = Im Kampf
in_reserve = In Reserve
level = St. { $n }
level_up = Aufwerten
card_level = Stufe { $level }. Jede bringt { $gain }% mehr Schaden und LP.
swap_for = In den Kampf mitnehmen statt:
mixes = Mixe
bestiary = Monster
mixes_found = { $found } von { $all } entdeckt: +{ $bonus }% Magieschaden
enemies_met = { $found } von { $all } entdeckt

## Shop, boxes and tasks

coins = Münzen
diamonds = Diamanten
card_copies = Kartenkopien
minutes = { $n } Min.
item-air_support = Luftpost
about_item-air_support = Wirft eine Kiste auf Gegner. Tippe darauf für Vorräte.
item-free_fire = Feuer frei
about_item-free_fire = Eine Superwaffe, für { $n } s.
item-split_second = Schnellfeuer
about_item-split_second = Waffen feuern { $n } s lang viel schneller.
boost-double_profit = Doppelprofit
about_boost-double_profit = Waffen verdienen x{ $n }, für { $minutes } Min. Kampfzeit.
boost-multi_gold = Multigold x{ $n }
about_boost-multi_gold = Alle Münzen x{ $n }, für { $minutes } Min. Kampfzeit.
boost-auto_merge = Autofusion
about_boost-auto_merge = Fusioniert Zwillinge von selbst, für { $minutes } Min. Kampfzeit.
about_hours = Erhalte sofort { ICON("coin") }{ $coins } ({ $hours } Std. Abwesenheit).
about_box = Zu finden unter „Boxen“.
box-item = Itembox
box-task = Questbox
box-lucky = Glücksbox
box-draw = Glücksrad
open = Öffnen
spin = Dreh!
odds = Quote
claim = Holen
tasks_today = Heute
tasks_lasting = Laufend
tasks_renew = Neue Quests in { $hours } Std. { $minutes } Min.
task-kill = Besiege { $n } Gegner
task-kill_boss = Besiege { $n ->
    [one] einen Boss
   *[other] { $n } Bosse
}
task-kill_elite = Besiege { $n ->
    [one] { $n } Miniboss
   *[other] { $n } Minibosse
}
task-fuse = Fusioniere { $n }-mal Waffen
task-buy_gun = Kaufe { $n ->
    [one] { $n } Waffe
   *[other] { $n } Waffen
}
task-upgrade = Kaufe { $n ->
    [one] { $n } Upgrade
   *[other] { $n } Upgrades
}
task-win_stage = Gewinne { $n } Level
task-win_three_stars = { $n ->
    [one] Gewinne mit drei Sternen
   *[other] Gewinne { $n }-mal mit drei Sternen
}
task-cast_spell = Wirke { $n } Zauber
task-pick_element = Wähle { $n ->
    [one] { $n } Element
   *[other] { $n } Elemente
}
task-play_card = Spiele { $n ->
    [one] { $n } Karte
   *[other] { $n } Karten
}
task-use_item = Nutze { $n ->
    [one] { $n } Item
   *[other] { $n } Items
}
task-use_super = Nutze { $n }-mal Super
task-open_box = Öffne { $n ->
    [one] { $n } Box
   *[other] { $n } Boxen
}
task-clear_wave = Schaffe { $n ->
    [one] { $n } Arena-Welle
   *[other] { $n } Arena-Wellen
}
task-endless_kill = Besiege { $n } Gegner in Endlos
task-find_mix = Entdecke { $n ->
    [one] { $n } Mix
   *[other] { $n } Mixe
}
task-clear_stage = Schaffe Level { $n }
task-own_gun_level = Fusioniere eine Waffe auf Stufe { $n }

## Arena, Endless, Daily and replays

about_arena = Sechs Räume, zehn Leben. Ein Volltreffer schleudert Gegner weg: Ziel auf Wände, Stacheln oder Gruben.
about_endless = Ein neues Raster, ein frischer Magier und eine Seuche ohne Ende. Jeder Kill ist ein Punkt.
earlier_daily = { $n ->
    [one] Daily von gestern
   *[other] Daily von vor { $n } Tagen
}
finish_run = Weiter: { $n }
about_daily = Der Endlos-Lauf des Tages: dieselben Wellen und dasselbe Deck für alle.
best_time = Bestzeit: { $n }
best_waves = Rekord: { $won } von { $all ->
    [one] { $all } Welle
   *[other] { $all } Wellen
}
best_kills = Rekord: { $n }
sword-apprentice = Kurzschwert
sword-knight = Ritterklinge
sword-cleaver = Hackbeil
sword-sunblade = Lichtklinge
about_sword-apprentice = Flott und ausgewogen.
about_sword-knight = Reicht weiter als der Arm eines Orks.
about_sword-cleaver = Langsam, aber es macht benommen und schleudert sogar mit dem Rand.
about_sword-sunblade = Kurz und sehr schnell. Setzt in Brand.
sword_figures =
    Schaden { $damage } · Reichweite { $reach }
    Hiebe/s { $swings } · Wucht { $tip } bis { $centre }
door_element = Ein Element
leads_to = Ziel: { $n }
hazards = Der Raum
blasts = Fässer
space_key = Leer
arena_health = Alle außer Bossen haben { $n }% mehr LP.
arena_tier-crowds = Wellen sind länger.
arena_tier-keen = Gegner laufen und schlagen schneller.
arena_tier-roused = Bosse beginnen in ihrer zweiten Phase.
arena_tier-cruel = Gegnerhiebe kosten zwei Leben.
arena_tier-frenzied = Mehr Gegner, und sie schlagen mehr als doppelt so schnell zu.
no_replays = Beende einen Kampf, dann kannst du ihn hier ansehen.
the_end = Ende
replay_other_terms = Nicht vergleichbar: Dieses Replay erzielt { $n }, aber unter anderen Bedingungen als das heutige Spiel.
not_comparable = Nicht vergleichbar
replay_too_heavy = Dieses Replay verlangt weit mehr als jeder echte Kampf und wurde daher gestoppt.
replay_verified = Dieses Replay stimmt. Sein Ergebnis von { $n } ist echt.
replay_diverged = Dieses Replay führt nicht zum gespeicherten Ergebnis.
scenario_over = Das Szenario ist zu Ende.

## Settings

setting-music = Musik
setting-effects = Effekte
setting-haptics = Vibration
setting-left_handed = Linkshändig
setting-shake = Bildwackeln
setting-turning = Zum nächsten Gegner drehen
setting-flashes = Blitze
setting-damage_numbers = Schadenszahlen
setting-battery_saver = Akku sparen
setting-high_frame_rate = Über 60 Bilder pro Sekunde
language_name = Deutsch
decimal_mark = ,
percent = { $n }%
list_separator = ,{" "}
# The digits that each step of a large number stands for: 3, or 4 where numbers go by ten thousands.
large_number_digits = 3
# The suffix of each step, with a space between them. A _ is written as a no-break space, as in 1,5_Mio.
large_number_suffixes = K _Mio _Mrd _Bio _Brd _Trio _Trd _Qua _Qrd _Qui
language = Sprache
options = Spiel
your_save = Spielstand
about_game = Info
text_size = Textgröße
text_size-normal = Normal
text_size-large = Groß
text_size-largest = Riesig
export = Als Code
export_file = Als Datei
import = Import
reset = Reset
restore = Zurückholen
privacy = Datenschutz
licences = Lizenzen
credits = Credits
report = Problem melden
version = Version { $n }
exported = Spielstand in der Zwischenablage
exported_without_battles = Kopiert, ohne deine laufenden Kämpfe. „Als Datei“ sichert auch diese.
imported = Spielstand importiert
restored = Dein früheres Spiel ist zurück
ask_import = Fortschritt durch den Spielstand in der Zwischenablage ersetzen? Hast du eine Datei, öffne sie erst und kopiere ihren Text.
ask_import_in_browser = Fortschritt durch einen anderen Spielstand ersetzen? Füge dann seinen Code ein oder wähle seine Datei.
ask_reset = Fortschritt löschen und bei Level 1 anfangen?
ask_restore = Zurück zum Spiel vor dem letzten Reset oder Import? Gewonnene Level: { $stages }. Diamanten: { $diamonds }.
credits_text = Spiel, Grafik und Ton vom Fusehold-Team, unter der MIT- oder der Apache-2.0-Lizenz.

    Erstellt mit Rust, Bevy und Kira.

    Die Schriften stehen unter der SIL Open Font License. Ihre Urheber findest du unter „Lizenzen“.

## Notices

notice = Hinweis
notice_restored = Dein letzter Spielstand war beschädigt, daher wurde der vorherige geöffnet.
notice_lost = Dein Spielstand war beschädigt und ließ sich nicht öffnen. Eine Kopie wurde behalten, und ein neues Spiel hat begonnen.
notice_newer = Dein Spielstand stammt aus einer neueren Version. Er bleibt unberührt, und bis zum Update wird nichts gespeichert.
notice_unreadable = Dein Spielstand ist gerade nicht lesbar. Er bleibt unberührt, und diesmal wird nichts gespeichert.
notice_in_use = Das Spiel läuft schon woanders mit diesem Spielstand, daher wird hier nichts gespeichert.
notice_not_saved = Speichern fehlgeschlagen. Du kannst weiterspielen, das Spiel versucht es weiter.
notice_disk_full = Speichern fehlgeschlagen. Gib etwas Speicher frei. Du kannst weiterspielen, das Spiel versucht es weiter.
notice_no_storage = Dieser Browser lässt das Spiel nichts speichern, dein Fortschritt endet also mit diesem Tab. Erlaube Websitedaten oder exportiere vorher deinen Spielstand in den Optionen.
notice_no_spare = Dein Fortschritt ist gespeichert, aber die Zweitkopie ließ sich nicht schreiben.
notice_no_replay = Das Replay dieses Kampfs ließ sich nicht speichern.
notice_not_replaced = Dein Spiel ließ sich nicht als Kopie sichern, daher wurde nichts geändert.
notice_dropped = Ein Teil dieses Spielstands war nicht lesbar und wurde ausgelassen. Der Rest ist intakt, und das Original wurde nicht gelöscht.
notice_not_imported = Das war kein vollständiger Spielstand. Kopiere den ganzen Code und versuch es noch mal. Nichts wurde geändert.
notice_other_rules = Dieser Kampf lief nach älteren Regeln und lässt sich daher weder zeigen noch prüfen.
notice_written = Die Datei liegt hier:
notice_failed = Das hat nicht geklappt.

## Testers

tester = Testmenü
tester_note = Dies ist ein separater Spielstand. Deiner ist sicher.
unlock_all = Alles öffnen
frame_times = Bildzeiten
benchmark = Benchmark
back_to_my_save = Mein Spiel
jump_to_stage = Levelsprung
frame_report = Bilder: Median { $median } ms, 99. Perzentil { $slow } ms

## What a long press says of an icon

icon-air_support = { item-air_support }
icon-ammo = Lädt nach
icon-arena = { arena }
icon-arrow_up = Bereit zum Aufwerten
icon-auto_merge = { boost-auto_merge }
icon-back = Zurück
icon-battery = { setting-battery_saver }
icon-cards = { source-cards }
icon-check = Gewählt oder erledigt
icon-clock = Zeit
icon-close = Aus oder nicht erlaubt
icon-coin = { coins }
icon-crown = Miniboss
icon-daily = { daily }
icon-deck = { deck }
icon-double_profit = { boost-double_profit }
icon-draw = { box-draw }
icon-endless = { endless }
icon-export = Teilen
icon-fire = { element-fire }
icon-flash = { setting-flashes }
icon-free_fire = { item-free_fire }
icon-frozen = Vereist
icon-cracked = Rissig: halbe Feuerrate
icon-story = { story }
icon-gear = { settings }
icon-gem = { diamonds }
icon-grimoire = { grimoire }
icon-guns = { source-guns }
icon-hand = Hier tippen
icon-haptics = { setting-haptics }
icon-hard = Hart
icon-horn = Nächste Welle
icon-medal = Medaille für Hart
icon-medal_empty = Medaille noch offen
icon-pin = Fixiert
icon-split = Teilen
icon-heart = Ein Leben
icon-heart_empty = Ein verlorenes Leben
icon-home = { home }
icon-ice = { element-ice }
icon-import = { import }
icon-income = Münzen pro Sekunde
icon-info = Mehr dazu
icon-item_box = { box-item }
icon-item_box_open = { box-item }
icon-language = Sprache
icon-left_hand = { setting-left_handed }
icon-lock = Gesperrt
icon-lucky_box = { box-lucky }
icon-lucky_box_open = { box-lucky }
icon-mage = { source-mage }
icon-mana = Mana, der Preis der Karten
icon-map = Landkarte der Level
icon-multi_gold = Mehr Münzen
icon-music = { setting-music }
icon-next = Weiter
icon-numbers = { setting-damage_numbers }
icon-pause = Pause
icon-play = { play }
icon-power = { upgrade-power }
icon-replay = { replays }
icon-report = { report }
icon-restart = { restart }
icon-shake = { setting-shake }
icon-turn = { setting-turning }
icon-shield = LP der Burg
icon-shop = { shop }
icon-skull = { defeat }
icon-sound = { setting-effects }
icon-speed = { upgrade-speed }
icon-split_second = { item-split_second }
icon-star = Ein verdienter Stern
icon-star_empty = Ein noch offener Stern
icon-task_box = { box-task }
icon-task_box_open = { box-task }
icon-tasks = { tasks }
icon-trash = Waffe verkaufen
icon-trophy = { victory }
icon-undo = { undo }
icon-upgrade = { upgrades }
icon-wind = { element-wind }
battle_speed = Kampftempo
boss_health = LP des Bosses
enemies_to_come = Übrige Gegner
watch = Zeigen

## The story

story = Story
after_stage = Nach Level { $n }
scene-opening = Der Lampenwärter
scene-the_thread = Der Faden
scene-out_of_the_swamp = Raus aus dem Sumpf
scene-the_last_drop = Der letzte Tropfen
scene-a_cold_night = Eine kalte Nacht
scene-the_hive = Wo der Faden endet
scene-ending = Daheim
story-lamps = Docht sollte nur die Lampen hüten. Und sein Gänseblümchen.
story-plague = Dann kam die Seuche, und die Garnison ging.
story-idea = Die Waffen ließ sie da. Docht hatte eine Idee.
story-thread = Ein violetter Faden hing an der Krone des Königs. Jemand hielt das andere Ende.
story-soaked = Docht war nass bis zum Bart. Das Blümchen war nie glücklicher.
story-water = Ein Tropfen war noch übrig. Er überlegte nicht lange.
story-shelter = Sein Hut hielt das Blümchen warm. Der Bär tat ungefragt dasselbe für ihn.
story-ridge = Alle Fäden führten hierher. Diesmal lief niemand weg.
story-fall = Die Königin fiel, und zehntausend Fäden erschlafften.
story-daisy = Er hatte es den ganzen Weg getragen. Dies schien ein guter Platz dafür.
story-home = An jenem Abend zündete Docht die Lampen an. Er hatte Hilfe.
your_campaign = Deine Kampagne
medals = Medaillen
enemies_defeated = Besiegte Gegner
bosses_defeated = Besiegte Bosse
guns_fused = Fusionen
spells_cast = Gewirkte Zauber
cards_played = Gespielte Karten
what_next = Und jetzt?
next_hard = Jedes Level hat eine Medaille.
next_endless = Jedes Land, jeder Boss.
next_daily = Täglich ein neuer Lauf.
next_arena = Docht greift zum Schwert.

## The Duel

beats = Schlägt
loses_to = Unterliegt
duel = Duell
duel_deck = Duelldeck
duel_deck_note = Im Duell hat jede Karte Stufe 1.
duel_numbers = Auf Stufe 1, im Duell
draw = Remis
face_to_face = Zu zweit
about_face_to_face = Legt das Handy zwischen euch. Jeder wählt an seinem Ende ein Deck.
near_wins = Blau siegt!
far_wins = Rot siegt!
rematch = Revanche
rivals = Rivalen
next_rival = Nächster
league_locked = Schaffe die Liga darunter, um diese zu öffnen.
league_opened = { $n } ist offen!
new_card = Neue Karte
preset = Deck { $n }
to_be_won = Zu gewinnen
won_from_rival = Im Duell zu gewinnen. Dein Gegenüber: { $n }.
won_from_stage = Schaffe Level { $n }, um diese Karte zu gewinnen.
their_deck = Gegnerdeck
your_deck = Dein Deck
prize = Lohn: { $n }
change_deck = Deck ändern
by_weakest_tower = Der schwächste Turm hat verloren.
ask_forfeit = Duell verlassen? Es gilt als verloren und kostet nichts.
figure = { $n }
stat_health = LP
stat_health_here = LP in diesem Kampf
stat_damage = Schaden
stat_every = Sek. pro Treffer
stat_range = Distanz
stat_speed = Tempo
stat_radius = Radius
stat_lasts = Dauer in Sekunden
hits_ground = Trifft nur Boden
hits_air = Trifft nur Luft
hits_both = Trifft Boden und Luft
hits_strongholds = Stürmer: trifft nur Bauwerke und Bosse
feature-duel = Duell
icon-duel = Duell
icon-tower = Zerstörte Türme
icon-two_players = Zu zweit
banner-double_mana = Doppelmana!
banner-sudden_death = Sudden Death!
lesson-duel = Schlag einen Rivalen, gewinn eine Karte
lesson-march = Zum Angriff: Zieh eine Einheit zur Brücke
lesson-defend = Verteidige nah am Turm, er kämpft mit
lesson-bombard = Zauber treffen überall. Wirf einen auf eine Einheit
league-straw = Strohliga
league-timber = Holzliga
league-iron = Eisenliga
league-silver = Silberliga
league-gold = Goldliga
league-crystal = Kristallliga
style-push = Offensive
style-cycle = Überfälle
style-siege = Salven
style-air = Luft
style-bait = Schwärme
style-counter = Konter
about_style-push = Spart auf einen großen Angriff.
about_style-cycle = Schickt billige Stürmer, wieder und wieder.
about_style-siege = Beschießt deine Türme über den Fluss hinweg.
about_style-air = Fliegt über den Fluss und über deine Bodeneinheiten.
about_style-bait = Hat mehr Schwärme als du Zauber.
about_style-counter = Verteidigt und kontert mit den Überlebenden.

## Its rivals

rival-pip = Pip
rival_greets-pip = Du zuerst! Die Gänse und ich zwicken nur zurück.
rival_wins-pip = Oh! War ich das? Noch mal, du hattest es fast.
rival_loses-pip = Gut gespielt! Sagt sogar die Gans. Gans ehrlich.
rival-barnaby = Barnabas
rival_greets-barnaby = Ich ziehe einen Kürbis pro Jahr. Warte, bis er rollt.
rival_wins-barnaby = Reift langsam, bremst schlecht. Nimm ein Stück Kuchen.
rival_loses-barnaby = Alles Mus! Na ja, dann gibt's Suppe für alle.
rival-tansy = Tansy
rival_greets-tansy = Schnell, schnell! Kleine, ganz viele, links und rechts!
rival_wins-tansy = Schon vorbei? Äh, gut gelaufen! Noch mal? Noch mal!
rival_loses-tansy = Ich hab nur kurz die Augen zugemacht. Liegt in der Familie.
rival-old_moss = Opa Moos
rival_greets-old_moss = Ich bleib sitzen, Sprössling. Meine Katapulte kommen zu Besuch.
rival_wins-old_moss = Dreihundert Jahre, und ich musste noch nie aufstehen.
rival_loses-old_moss = Da war ich auf dem Holzweg! Na, ich bin ja auch ein Stumpf.
rival-wren = Finja
rival_greets-wren = Alles, was ich habe, hat Flügel oder eine Schnur. Schau hoch!
rival_wins-wren = Hast du den Looping gesehen? Gleich darfst du die Schnur halten.
rival_loses-wren = Schon wieder im Baum. Guter Schuss! Hast du eine Leiter?
rival-hob = Hob
rival_greets-hob = Nur ein paar Mäuschen. Los, verschwende einen Zauber.
rival_wins-hob = Das waren die kleinen Mäuse. Bleibst du zum Essen?
rival_loses-hob = Durchschaut! Na gut, ich mache den Abwasch.
rival-marta = Marta
rival_greets-marta = Ich lass es aufgehen, Kindchen. Dann kommt das ganze Blech.
rival_wins-marta = Auf den Punkt gebacken! Nimm ein Brötchen, du hast es verdient.
rival_loses-marta = Platt wie ein Pfannkuchen. Zum Glück mag ich die.
rival-flick = Flick
rival_greets-flick = Eicheln sind billig und gehen mir nie aus. Fang!
rival_wins-flick = Nuss für Nuss. Mühsam ernährt sich das Eichhörnchen.
rival_loses-flick = Ich hab irgendwo einen besseren Plan vergraben. Nur wo?
rival-gudrun = Gudrun
rival_greets-gudrun = Erst der Damm, dann das Katapult. Dann duckst du dich.
rival_wins-gudrun = Baum fällt! Keine Sorge, ich helf dir beim Aufbauen.
rival_loses-gudrun = Saubere Arbeit. Daran hab ich zu knabbern.
rival-sorrel = Reineke
rival_greets-sorrel = Nach dir, ich bestehe darauf. Meine Kunst ist die Antwort.
rival_wins-sorrel = Ein reizender Ausfall. Ich habe ihn nur heimgeschickt.
rival_loses-sorrel = Wie ausgefuchst! Sag es bitte nicht den Hühnern.
rival-kestrel = Falka
rival_greets-kestrel = Staffel, steigen! Hübsche Mauer. Das Tor brauchen wir nicht.
rival_wins-kestrel = Glatte Landung. Kopf hoch, Kadett: Da oben waren wir.
rival_loses-kestrel = Federn gelassen, Stolz bewahrt. Ich salutiere!
rival-nettle = Nessel
rival_greets-nettle = Klatsch ruhig meine Bienen, Schätzchen. Die nächsten stechen.
rival_wins-nettle = Alles für den ersten Schwarm verpulvert? Hier, nimm Honig.
rival_loses-nettle = Uh, das sticht. So fühlt sich das also an!
rival-brock = Brock
rival_greets-brock = Wenn es still wird, belade ich die große Lore.
rival_wins-brock = Die Lore hat keine Bremsen. Hast dich gut gehalten.
rival_loses-brock = Hab mir selbst eine Grube gegraben. Eine schöne sogar.
rival-zia = Zia
rival_greets-zia = Post! Kleine Päckchen, alle paar Sekunden. Hier unterschreiben!
rival_wins-zia = Das war das letzte Päckchen. Morgen zur selben Zeit?
rival_loses-zia = Zurück an Absender! Und schneller, als ich es könnte.
rival-sir_tam = Sir Tam
rival_greets-sir_tam = Klopft an meinen Panzer, Freund. Ich antworte. Beizeiten.
rival_wins-sir_tam = Mein Ansturm begann am Dienstag. Dank für Eure Geduld.
rival_loses-sir_tam = Ich ergebe mich! Seht bitte weg: Mein Rückzug dauert.
rival-ottoline = Ottoline
rival_greets-ottoline = Anker werfen, Katapulte bewachen und Vorsicht mit meinem Tee.
rival_wins-ottoline = Feine Breitseite, kein Tropfen verschüttet. Auch ein Tässchen?
rival_loses-ottoline = Versenkt! Wie gut, dass ich oben schwimme.
rival-vesper = Vesper
rival_greets-vesper = Guten Abend. Gleich flattert meine ganze Familie herein.
rival_wins-vesper = Eine bezaubernde Nacht. Häng doch mal wieder mit uns ab.
rival_loses-vesper = So, wie ich sonst hänge, sieht das nach Sieg aus.
rival-quill = Kiel
rival_greets-quill = Verschwende Zauber an meine Fußnoten. Die Handlung kommt später.
rival_wins-quill = Eine Wendung! Kopf hoch: Band zwei gehört dir.
rival_loses-quill = Das war stichhaltig. Und mit Stichen kenne ich mich aus.
rival-dune = Düne
rival_greets-dune = Ich spare jeden Tropfen. Dann kommt die ganze Karawane.
rival_wins-dune = Der Weg ist lang, mein Freund. Setz dich, der Schatten reicht für zwei.
rival_loses-dune = Du hast mich in die Wüste geschickt. Und so elegant.
rival-yuki = Yuki
rival_greets-yuki = Wirf, was du willst. Es kommt als Schneeball zurück.
rival_wins-yuki = Pst, es ist nur Schnee. Dein Frühling kommt noch.
rival_loses-yuki = Wie warm du spielst. Ich schmelze dahin.
rival-ember = Baron Glut
rival_greets-ember = Ein Funke hier, ein Funke da. Trittst du sie so schnell aus?
rival_wins-ember = Wusch! Schade um die Augenbrauen. Die wachsen nach.
rival_loses-ember = Ausgebrannt? Ich? Nur ein bisschen. Du warst Feuer und Flamme!
rival-cog = Ritzel
rival_greets-cog = Katapulte gespannt. Wachen postiert. Floskel: Hallo.
rival_wins-cog = Ergebnis wie berechnet. Sympathie für dich: unerwartet.
rival_loses-cog = Fehler: Niederlage. Zweiter Fehler: Es hat Spaß gemacht.
rival-aurel = Aurel
rival_greets-aurel = Wir kommen aus der Sonne, auf goldenen Schwingen. Blinzle ruhig.
rival_wins-aurel = Keine Schande. Ich sehe nun mal blendend aus.
rival_loses-aurel = Selbst die Sonne geht unter. War es wenigstens prächtig?
rival-mirelle = Mirelle
rival_greets-mirelle = So kleine Glitzerfische. Die sind doch einen Zauber wert?
rival_wins-mirelle = Angebissen, Liebling! Aber ich werfe alle wieder rein.
rival_loses-mirelle = Nicht mal geknabbert! Du bist mir durchs Netz gegangen.
rival-granite = Granit
rival_greets-granite = Nichts. Nichts. Nichts. Dann: Lawine.
rival_wins-granite = Du standest gut. Mit Stehen kenne ich mich aus.
rival_loses-granite = Du hast einen Berg bewegt. Ich bin... bewegt.
rival-tempo = Tempo
rival_greets-tempo = Kurze Noten, keine Pausen, jeder Takt schneller. Presto!
rival_wins-tempo = Bravo! Du lagst nur einen halben Schlag zurück.
rival_loses-tempo = Du hast mein Finale gestohlen! Zugabe, ich verlange eine Zugabe!
rival-bastia = Bastia
rival_greets-bastia = Ich bringe meine eigene Burg mit. Katapulte inklusive.
rival_wins-bastia = Tapfer belagert, Kleines. Das vergesse ich nie.
rival_loses-bastia = Du hast den losen Stein gefunden! Ich wusste, ich hab was vergessen.
rival-nimbus = Nimbus
rival_greets-nimbus = Das Wetter heute: Flügel, später noch mehr Flügel.
rival_wins-nimbus = Nur ein kurzer Schauer. Hier, behalt den Regenbogen.
rival_loses-nimbus = Das ist also der Boden. Wie nett! Bist du öfter hier?
rival-masque = Maske
rival_greets-masque = Ist diese Schar der Trick oder die nächste? Zaubere und sieh.
rival_wins-masque = Der Zauber, der dir fehlte? Im ersten Akt verspielt.
rival_loses-masque = Entlarvt! Und darunter, man glaubt es kaum, ein Lächeln.
rival-regent = Der Regent
rival_greets-regent = Zeig mir dein Bestes. Ich zahle es zurück, mit Zinsen.
rival_wins-regent = Heute nicht. Doch ich halte die Krone nur warm.
rival_loses-regent = Endlich! Nimm die Krone. Sie passte nie aufs Geweih.

## Relics and the Outbreak

relics = Relikte
relics_found = { $found } von { $all } entdeckt
choose_relic = Wähle ein Relikt
for_chapter = Es gehört dir für den Rest des Kapitels.
relics_owed = Du darfst { $n } wählen
for_run = Es gehört dir bis zum Ende des Laufs.
take = Nimm
later = Später
works_with = Passt zu
nothing_uses_it = Du hast noch nichts, wozu es passt.
can_evolve = Es entwickelt sich, wenn ein Zauber den richtigen Mix hat.
evolves_with = Entwickelt sich durch: { $n }.
new_evolution = Entwicklung!
hint = Tipp
outbreak = Ausbruch
outbreak_stage = Ausbruch { $n }
about_outbreak = Bau ein Deck, wähle deinen Weg und schlag den letzten Boss. Du bringst nichts mit und hast nur einen Versuch.
tier = Grad { $n }
tier_health = Gegner haben { $n }% mehr LP.
first_tier = Ein Sieg öffnet den nächsten Grad, mit einer Hürde mehr.
paste_code = Code laden
tap_to_choose = Zum Wählen antippen
choose_card = Wähle eine Karte
choose_discard = Gib eine Karte ab
give_up_card = Abgeben
most_ahead = Häufige Merkmale in diesem Lauf
go = Los
abandon = Aufgeben
ask_abandon = Lauf aufgeben? Er gilt als verloren.
outbreak_won = Ausbruch gestoppt!
new_run = Neuer Lauf
copy_summary = Kopieren
about_code = Wer diesen Code einfügt, bekommt dieselbe Landkarte und dieselben Angebote.
run_summary = Fusehold-Ausbruch, Grad { $tier }: { $won } von { $all ->
    [one] { $all } Level
   *[other] { $all } Leveln
} in { $time }
summary_copied = Kopiert. Schick es an Freunde.
notice_no_code = Das Eingefügte enthält keinen Code eines Laufs. Kopiere einen wie OUTBREAK-0-123456 und versuch es noch mal.
notice_two_codes = Das Eingefügte enthält Codes mehrerer Läufe. Kopiere nur einen.
notice_tier_locked = Den Grad dieses Laufs hast du noch nicht freigeschaltet.
feature-relics = Relikte
feature-outbreak = Ausbruch
icon-relic = Relikt
icon-outbreak = { outbreak }
icon-rest = Rast
icon-evolution = Entwicklung
lesson-outbreak = Stell dich dem Ausbruch, nur mit Köpfchen
family-grid = Raster
family-mage = Magier
family-cards = Karten
family-bargain = Pakt
family-arena = Arena
spoil-relic = Relikt
about_spoil-relic = Du wählst eines von mehreren Relikten.
spoil-card = Karte
about_spoil-card = Eine Karte der Stufe { $card } ersetzt eine von deinen.
spoil-rest = Rast
about_spoil-rest = Die Burg wird ganz repariert, und jede Karte steigt um { $rest ->
    [one] { $rest } Stufe
   *[other] { $rest } Stufen
}.
spoil-element = Element
about_spoil-element = Der Magier wählt ein weiteres.
spoil-forge = Schmiede
about_spoil-forge = Die Waffen erhalten je { $forge ->
    [one] { $forge } Stufe
   *[other] { $forge } Stufen
} { upgrade-power } und { upgrade-speed }.
hardship-two_traits = Minibosse erhalten zwei Merkmale.
hardship-cracked_slot = In jeder Welle ist ein Platz rissig.
hardship-overlap = Wellen kommen früher und überlappen sich.
hardship-no_mana = Du beginnst jedes Level ohne Mana.
hardship-twists = Jedes Level hat einen Clou.
hardship-small_offers = Jedes Angebot hat eine Option weniger.
hardship-roused_bosses = Bosse beginnen in ihrer zweiten Phase.
hardship-forced_bargain = Dein erstes Relikt ist ein Pakt.
hardship-two_terrains = Auf jedem Gelände wachsen Hecken.
hardship-two_bosses = Das letzte Level hat zwei Bosse.
relic-crossbrace = Kreuzstrebe
about_relic-crossbrace = Waffen leihen ihre Kniffe auch über Eck.
relic-long_rail = Laufschiene
about_relic-long_rail = Waffen verleihen Kniffe an ihre ganze Reihe, auf Rang II, aber nicht mehr nach oben oder unten.
relic-hot_forge = Heiße Esse
about_relic-hot_forge = Eine Fusion schickt eine Druckwelle von der Mauer aus.
relic-heirloom = Erbstück
about_relic-heirloom = Eine fusionierte Waffe behält und verleiht den Kniff ihrer Eltern { $n1 } s lang auf Rang II.
relic-full_house = Full House
about_relic-full_house = Mit fünf Waffentypen im Raster gibt jede Welle { $n1 } Mana.
relic-lone_wolf = Solist
about_relic-lone_wolf = Eine Waffe ohne Nachbarn hat ihren Kniff auf Rang II und macht { $p2 }% mehr Schaden.
relic-last_round = Letzte Kugel
about_relic-last_round = Der letzte Schuss im Magazin trägt die Elemente des Strahls.
relic-bucket_line = Eimerkette
about_relic-bucket_line = Während eine Waffe nachlädt, feuern ihre Nachbarn { $p1 }% schneller.
relic-forked_ray = Gabelstrahl
about_relic-forked_ray = Am ersten Opfer zweigen vom Strahl zwei weitere ab.
relic-afterglow = Nachglühen
about_relic-afterglow = Der Strahl trifft kurz darauf erneut, { $p1 }% schwächer.
relic-glass_wall = Glaswand
about_relic-glass_wall = Eine zerstörte Barriere explodiert.
relic-mirror_wall = Spiegelwand
about_relic-mirror_wall = Die Barriere wirft jeden Hieb zurück, Schüsse sogar viel härter.
relic-apprentice = Lehrling
about_relic-apprentice = Das Geschütz feuert mit den Kniffen deiner besten Waffe und macht { $p2 }% mehr Schaden.
relic-thermal_shock = Wechselbad
about_relic-thermal_shock = Ein Gegner, der brennt und gebremst ist, verliert { $n1 } s lang seine Panzerung.
relic-anvil = Amboss
about_relic-anvil = Ein Gegner, der gegen ein Hindernis oder einen anderen gestoßen wird, ist { $n1 } s betäubt.
relic-purist = Purist
about_relic-purist = Ein Zauber mit lauter gleichen Elementen lädt { $p1 }% schneller auf.
relic-encore = Zugabe
about_relic-encore = Jede { $n1 }. Zauberkarte schlägt erneut ein, viel härter.
relic-bone_tithe = Knochenzoll
about_relic-bone_tithe = Eine gefallene Einheit gibt { $n1 } Mana zurück.
relic-masonry = Mauerwerk
about_relic-masonry = Gebäude halten { $n1 }-mal so lange.
relic-banner = Banner
about_relic-banner = Deine Einheiten treffen mit den Elementen der Barriere.
relic-contagion = Ansteckung
about_relic-contagion = Stirbt ein verfluchter Gegner, springt der Fluch auf zwei weitere über.
relic-overflow = Überlauf
about_relic-overflow = Jeder Punkt Mana, der nicht mehr hineinpasst, kürzt die Abklingzeit deiner Zauber um { $n1 } s.
relic-vanguard = Vorhut
about_relic-vanguard = Setzt du eine Einheit oder ein Gebäude, sind nahe Gegner { $n1 } s betäubt.
relic-pauper = Bettler
about_relic-pauper = Karten bis 3 Mana machen { $p1 }% mehr Schaden.
relic-glass_keep = Glasburg
about_relic-glass_keep = Du machst { $p1 }% mehr Schaden, aber die Burg nimmt { $p2 }% mehr.
relic-blood_mana = Blutmana
about_relic-blood_mana = Spiele Karten auch ohne Mana, für { $n1 } Burg-LP pro Punkt.
relic-silence = Stille
about_relic-silence = Mana braucht { $p2 }% weniger Zeit, aber der Magier schießt nicht mehr.
relic-tunnel_vision = Tunnelblick
about_relic-tunnel_vision = Waffen schaden dem Gegner, auf den du zielst, { $p1 }% mehr und anderen { $p2 }% weniger.
relic-bounty = Kopfgeld
about_relic-bounty = Nimm sofort { $n2 ->
    [one] { $n2 } weiteres Relikt
   *[other] { $n2 } weitere Relikte
}, aber es kommen mehr Minibosse.
relic-narrow_hand = Kleine Hand
about_relic-narrow_hand = Jede Karte kostet { $n2 } weniger, aber du hältst eine weniger.
relic-scrapper = Schrottler
about_relic-scrapper = Eine verkaufte Waffe fliegt als Bombe und lässt sich nicht zurückkaufen.
relic-slow_fuse = Lange Lunte
about_relic-slow_fuse = Magazine sind { $n2 }-mal so groß und am Ende { $p3 }% stärker, aber Nachladen dauert { $p1 }% länger.
relic-bowling = Kegeln
about_relic-bowling = Ein geschleuderter Gegner verletzt und betäubt alle in seinem Weg.
relic-riposte = Riposte
about_relic-riposte = Ein Volltreffer wirft Schüsse zurück und schadet ausholenden Gegnern { $p1 }% mehr.
relic-cinder_step = Glutschritt
about_relic-cinder_step = Ein Sprint hinterlässt Feuer, das brennt und bremst.
relic-spellblade = Zauberklinge
about_relic-spellblade = Ein Volltreffer trägt die Elemente des Strahls.
relic-quake = Beben
about_relic-quake = Ein Wurf gegen die Wand betäubt alle in der Nähe { $n1 } s lang.
relic-second_wind = Zweite Luft
about_relic-second_wind = Du kannst zweimal hintereinander sprinten.
relic-reaper = Schnitter
about_relic-reaper = Treffer außerhalb der Mitte machen { $p1 }% mehr Schaden und betäuben.
relic-momentum = Schwung
about_relic-momentum = Direkt nach einem Sprint hat ein Hieb { $n1 } mehr Wucht und macht { $p2 }% mehr Schaden.
relic-glacier_fall = Gletschersturz
about_relic-glacier_fall = Die Explosion der Barriere friert ihre ganze Bahn { $n1 } s lang ein.
evolution_hint-glacier_fall = Bricht Glas in tiefster Kälte, so läuft die Kälte weiter.
relic-storm_tree = Sturmbaum
about_relic-storm_tree = Blitze verzweigen sich vom Strahl auf ein Dutzend Gegner und betäuben sie.
evolution_hint-storm_tree = Eine Astgabel, mit allen drei Elementen genährt, wird zum Baum.
relic-supernova = Supernova
about_relic-supernova = Eine Fusion setzt das ganze Feld in Brand.
evolution_hint-supernova = Schüre eine Esse mit nichts als Feuer, bis sie weiß glüht.
relic-maelstrom = Mahlstrom
about_relic-maelstrom = Der Strahl entfacht einen großen Wirbel, der Gegner aufeinander schleudert.
evolution_hint-maelstrom = Kein Wind hebt einen Amboss. Drei vielleicht.
relic-fire_rain = Feuerregen
about_relic-fire_rain = Nach jedem Strahl fallen Meteore auf die vordersten Gegner.
evolution_hint-fire_rain = Ein Licht, das nachglüht, zwei Flammen und ein Wind: Dann schau zum Himmel.
relic-winter_host = Winterheer
about_relic-winter_host = Einheiten erscheinen hinter einer Salve aus bremsendem Eis.
evolution_hint-winter_host = Hisse eine Fahne in doppeltem Wind und lass sie gefrieren.

## Trophies
trophy-untouched = Kein Kratzer
about_trophy-untouched = Gewinne Level { $n1 } oder höher ohne Schaden an der Burg.
trophy-untouched_boss = Makellos
about_trophy-untouched_boss = Besiege einen Boss ab Level { $n1 } ohne Schaden an der Burg.
trophy-last_stone = Der letzte Stein
about_trophy-last_stone = Gewinne ein Level mit höchstens { $n1 } Burg-LP.
trophy-impatient = Nur her damit
about_trophy-impatient = Ruf in einem Level { $n1 ->
    [one] { $n1 } Welle
   *[other] { $n1 } Wellen
} früher und gewinne.
trophy-demolition = Abriss
about_trophy-demolition = Sprenge in einem Level { $n1 ->
    [one] { $n1 } Fass
   *[other] { $n1 } Fässer
} und gewinne.
trophy-heckler = Störer
about_trophy-heckler = Unterbrich in einem Level { $n1 ->
    [one] { $n1 } Angriff
   *[other] { $n1 } Angriffe
} und gewinne.
trophy-gunner = Leere Hände
about_trophy-gunner = Gewinne Level { $n1 } oder höher, ohne mit Karten Schaden zu machen.
trophy-archmage = Erzmagier
about_trophy-archmage = Gewinne Level { $n1 } oder höher mit { $n2 }% des Schadens vom Magier.
trophy-general = General
about_trophy-general = Gewinne Level { $n1 } oder höher mit { $n2 }% des Schadens von Karten.
trophy-full_rack = Volles Regal
about_trophy-full_rack = Gewinne ein Level mit { $n1 ->
    [one] { $n1 } Waffentyp
   *[other] { $n1 } Waffentypen
} im Raster.
trophy-one_gun = Eine reicht
about_trophy-one_gun = Gewinne Level { $n1 } oder höher mit nur einer Waffe im Raster.
trophy-alchemist = Alchemist
about_trophy-alchemist = Gewinne ein Level mit einem Mix auf { $n1 ->
    [one] { $n1 } Zauber
   *[other] allen { $n1 } Zaubern
}.
trophy-evolved = Mal was Neues
about_trophy-evolved = Gewinne ein Level mit einem entwickelten Relikt.
trophy-ascetic = Leichtes Gepäck
about_trophy-ascetic = Besiege einen Boss ab Level { $n1 } ohne Relikt.
trophy-hard = Knallhart
about_trophy-hard = Gewinne Level { $n1 } oder höher auf Hart.
trophy-hard_boss = Riesentöter
about_trophy-hard_boss = Besiege einen Boss ab Level { $n1 } auf Hart.
trophy-hard_clean = Richtige Antwort
about_trophy-hard_clean = Gewinne Level { $n1 } oder höher auf Hart und nimm höchstens { $n2 } Schaden.
trophy-regicide = Thronsturz
about_trophy-regicide = Gewinne Level { $n1 } auf Hart.
trophy-gladiator = Gladiator
about_trophy-gladiator = Gewinne die Arena.
trophy-flawless = Leichtfüßig
about_trophy-flawless = Gewinne die Arena und verliere höchstens { $n1 } Leben.
trophy-last_life = Um ein Haar
about_trophy-last_life = Gewinne die Arena mit deinem letzten Leben.
trophy-wrecker = Abrissbirne
about_trophy-wrecker = Schleudere in einem Lauf { $n1 }-mal Gegner gegen Wände und gewinne.
trophy-steadfast = Standhaft
about_trophy-steadfast = Gewinne die Arena ohne Sprint.
trophy-swordsman = Nur Stahl
about_trophy-swordsman = Gewinne die Arena ohne Zauber.
trophy-return_to_sender = Retourkutsche
about_trophy-return_to_sender = Wirf in einem Lauf { $n1 ->
    [one] { $n1 } Schuss
   *[other] { $n1 } Schüsse
} zurück und gewinne.
trophy-sprinter = Sprinter
about_trophy-sprinter = Gewinne die Arena binnen { $n1 ->
    [one] { $n1 } Sekunde
   *[other] { $n1 } Sekunden
}.
trophy-veteran = Veteran
about_trophy-veteran = Gewinne die Arena auf Grad { $n1 } oder höher.
trophy-champion = Champion
about_trophy-champion = Gewinne die Arena auf Grad { $n1 }.
trophy-shutout = Zu null
about_trophy-shutout = Besiege einen Rivalen ab Liga { $n1 }, ohne einen Turm zu verlieren.
trophy-blitz = Fix
about_trophy-blitz = Besiege einen Rivalen binnen { $n1 ->
    [one] { $n1 } Sekunde
   *[other] { $n1 } Sekunden
}.
trophy-comeback = Comeback
about_trophy-comeback = Besiege einen Rivalen, nachdem du { $n1 ->
    [one] { $n1 } Turm
   *[other] { $n1 } Türme
} verloren hast.
trophy-thrifty = Sparsam
about_trophy-thrifty = Besiege einen Rivalen ab Liga { $n1 } mit höchstens { $n2 ->
    [one] { $n2 } Karte
   *[other] { $n2 } Karten
}.
trophy-duellist = Duellant
about_trophy-duellist = Besiege einen Rivalen aus Liga { $n1 }.
trophy-cured = Eingedämmt
about_trophy-cured = Gewinne einen Ausbruch.
trophy-collector = Sammler
about_trophy-collector = Gewinne einen Ausbruch mit { $n1 ->
    [one] { $n1 } Relikt
   *[other] { $n1 } Relikten
}.
trophy-field_doctor = Feldarzt
about_trophy-field_doctor = Gewinne einen Ausbruch auf Grad { $n1 } oder höher.
trophy-eradicated = Ausgerottet
about_trophy-eradicated = Gewinne einen Ausbruch auf Grad { $n1 }.
trophy-long_night = Die lange Nacht
about_trophy-long_night = Halte in Endlos oder im Daily { $n1 ->
    [one] { $n1 } Sekunde
   *[other] { $n1 } Sekunden
} durch.
trophy-thousand = Tausendsassa
about_trophy-thousand = Erziele { $n1 ->
    [one] { $n1 } Punkt
   *[other] { $n1 } Punkte
} in Endlos oder im Daily.
trophy-twice_evolved = Doppeltes Glück
about_trophy-twice_evolved = Besitze { $n1 ->
    [one] { $n1 } entwickeltes Relikt
   *[other] { $n1 } entwickelte Relikte
} in Endlos oder im Daily.

## Pages and figures
change = { $name }: { $before } { ICON("next") } { $after }
arsenal = Arsenal
guns = Waffen
knacks = Kniffe
magic = Der Magier
supplies = Vorräte
foes = Gegner
dash = Sprint
about_dash = Beim Sprint kann dich nichts treffen.
rank_one = Rang I
rank_two = Rang II
about_lending = Eine Waffe hat ihren eigenen Kniff und die ihrer Nachbarn. Zweimal derselbe Kniff ergibt Rang II.
with_upgrades = Mit deinen Upgrades.
magic_grows = Wie in Level 1. Magie wächst mit den Leveln und mit der Stufe des Magiers.
enemies_grow = Grundwerte. Spätere Level, Räume und Grade machen diesen Gegner zäher.
boosts_wait = Die Zeit eines Boosts läuft nur im Kampf.
stat_level = Stufe
stat_sustained = Schaden/s
stat_shots = Schüsse/s
stat_magazine = Magazin
stat_reload = Nachladen in Sek.
stat_income = Münzen/s
stat_width = Breite
stat_cooldown = Abklingzeit in Sek.
stat_gun_seconds = Schaden, in Sek. Dauerfeuer
stat_crate_income = Münzen, in Sek. Ertrag
stat_crate_repair = Reparatur in %
stat_damage_times = Faktor für Schaden
stat_speed_times = Faktor für Schüsse
stat_coins_times = Faktor für Münzen
stat_fuses_every = Sek. pro Fusion
stat_kills_to_charge = Kills zum Aufladen
element_figure-fire = Brand/s
element_figure-ice = Bremse (%)
element_figure-wind = Stoß
knack_once-spot = Deckt Getarnte { $n1 } s lang auf. +{ $p3 }% gegen den Gegner, auf den du zielst.
knack_twice-spot = Deckt auch alle in ihrer Nähe { $n1 } s lang auf, x{ $n2 } gegen Getarnte. +{ $p4 }%, wo du hinzielst.
knack_once-flak = x{ $n1 } Schaden gegen Flieger.
knack_twice-flak = x{ $n1 } Schaden gegen Flieger.
knack_once-suppress = Jeder Treffer bremst { $n1 } s lang um { $s1 }%.
knack_twice-suppress = Bremst um { $s1 }%, Flinke um { $s2 }% und Glühende um { $s3 }%. Diese beiden nehmen x{ $n4 } Schaden.
knack_once-puncture = { $s1 }% jedes Treffers durchdringen Panzerung.
knack_twice-puncture = { $s1 }% durchdringen Panzerung, und Gepanzerte nehmen x{ $n2 } Schaden.
knack_once-scatter = Jeder Treffer streut { $s1 }% seines Schadens.
knack_twice-scatter = Streut { $s1 }%, und ein Schwarm nimmt x{ $n2 } Schaden.
knack_once-shred = Ein Treffer zählt gegen Blasen { $n1 } mehr und senkt Selbstheilung um { $s2 }%.
knack_twice-shred = Ein Treffer zählt gegen Blasen { $n1 } mehr und stoppt Selbstheilung { $n2 } s lang. Beide Arten nehmen x{ $n3 } Schaden.

## Unlocks and hints
about_feature-ray = Ein Strahl, der jeden Gegner in der Linie des Magiers trifft.
about_feature-cards = Einheiten und Zauber, die du aufs Feld ziehst. Sie kosten Mana, das sich wieder auffüllt.
about_feature-upgrades = Gib Münzen aus, um all deine Waffen dauerhaft zu verbessern.
about_feature-barrier = Eine Wand vor dem Magier, die Gegner aufhält.
about_feature-arena = Der Magier kämpft allein, mit dem Schwert, Raum für Raum.
about_feature-turret = Ein Geschütz neben dem Magier, das von selbst schießt.
about_feature-items = Hilfe in der Not. Mehr gibt es im Shop, für die Diamanten aus deinen Siegen.
about_feature-tasks = Erledige Quests für Boxen. Sterne öffnen jetzt Truhen auf der Landkarte.
about_feature-boosts = Mehr Münzen oder automatische Fusionen, für ein paar Minuten Kampf.
about_feature-endless = Halte durch, solange du kannst. Das Daily ist für alle derselbe Lauf.
about_feature-super = Kills laden eine Druckwelle auf, die jeden Gegner trifft.
about_feature-duel = Deine Karten gegen die eines Rivalen. Siege und nimm dir eine von seinen.
about_feature-relics = Wähle vor einem Level eines von dreien. Es beugt die Regeln bis zum Kapitelende.
about_feature-outbreak = Ein Lauf von null an, auf einem Weg deiner Wahl.
show_me = Zeig her
lesson-mana = Karten kosten Mana. Es lädt sich wieder auf
slow_time = Zeitlupe
only_in_battle = nur im Kampf
new_material = Neues Material!
open_all = Alle öffnen
claim_all = Alle holen

## Defeats
advice = Tipp
advice_relic = Ein Relikt wartet auf dich. Wähle es vor dem Kampf.
advice_guns = Du hast Münzen übrig. Kaufe und fusioniere erst Waffen.
advice_upgrades = Deine Münzen reichen für Upgrades. Kauf erst welche.
advice_cards = Dein Mana blieb ungenutzt. Spiel eine Karte, sobald du sie bezahlen kannst.
advice_spells = Du hast wenig gezaubert. Zauber sind gratis: Wirke jeden, sobald er bereit ist.
advice_dash = Du bist kaum gesprintet. Sprinte, wenn ein Angriff kommt, und er geht daneben.
advice_bring = Nimm „{ $means }“ ins Deck. Die Karte ist stark gegen „{ $foe }“.
advice_study = „{ $n }“ hat am meisten geschadet. Lies nach, was dagegen hilft.
hurt_fort = Was der Burg schadete
hurt_you = Was dich Leben kostete

## The Daily, replays and records
date = { $day }. { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sep.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
} { $year }
twist_of_day = Clou des Tages: { $n }
streak = Serie: { $n ->
    [one] { $n } Tag
   *[other] { $n } Tage
}
about_streak = Für { $kills ->
    [one] { $kills } Punkt
   *[other] { $kills } Punkte
}: { $pay }. { $days ->
    [one] Jeden Tag
   *[other] Alle { $days } Tage
}: { $more }. Ein verpasster Tag wird verziehen.
daily_needs = Ab { $n ->
    [one] { $n } Punkt
   *[other] { $n } Punkten
} zählt ein Tag und wird belohnt.
daily_summary = Fusehold-Daily, { $date }
    { $kills ->
    [one] { $kills } Punkt
   *[other] { $kills } Punkte
} in { $time }
share = Teilen
end_run = Beenden
ask_end = Lauf jetzt beenden? Die bisherigen Punkte zählen.
replay = Replay
watch_again = Erneut
challenge = Antreten
challenge_won = Replay geschlagen!
challenge_lost = Das Replay bleibt vorn
your_score = Du: { $kills } in { $time }
their_score = Replay: { $kills } in { $time }
copy_replay = Für Freunde kopieren
paste_replay = Replay einfügen
replay_copied = Kopiert. Freunde fügen es unter „Replays“ ein.
notice_no_replay_code = Das Eingefügte enthält kein Replay. Kopiere erst die ganze Nachricht, die du bekommen hast.
notice_two_replays = Das Eingefügte enthält zwei verschiedene Replays. Kopiere nur eines.
notice_other_version = Dieses Replay stammt aus einer anderen Spielversion. Ihr braucht beide dieselbe.
refusal-run_waits = Beende erst deinen offenen Lauf
trophies = Trophäen
trophies_won = { $won } von { $all } gewonnen
new_trophy = Neue Trophäe!
statistics = Statistik
time_in_battle = Zeit im Kampf
stages_won = Level geschafft
best_gun_level = Beste Waffenstufe
boxes_opened = Geöffnete Boxen
arena_waves_won = Arena-Wellen geschafft
rivals_beaten = Besiegte Rivalen
endless_best = Endlos-Rekord
longest_streak = Längste Daily-Serie
outbreak_tiers_won = Ausbruch-Grade geschafft

## The web page. Each is one line of plain text, since the page reads it without Fluent.

web-loading = Lädt…
web-no_connection = Der Download stockt. Prüfe deine Verbindung: Das Spiel versucht es weiter.
web-no_webgl = Das Spiel braucht WebGL 2, das diesem Browser fehlt oder abgeschaltet ist. Aktualisiere ihn oder nimm einen anderen.
web-bad_link = Dieser Link führt zu einem Kampf, den das Spiel nicht öffnen kann.
web-other_tab = Das Spiel läuft jetzt in einem anderen Tab, und dein Fortschritt ist mit umgezogen.
web-close_other_tab = Ein anderer Tab nutzt deinen Spielstand. Schließ ihn, dann startet das Spiel hier.
web-stopped = Ein Fehler hat das Spiel gestoppt. Lade neu, um beim letzten Spielstand weiterzumachen.
web-ask_for_code = Füge den Code hier ein oder wähle eine Datei.
web-copy_by_hand = Der Browser hat das Kopieren nicht erlaubt. Kopiere den Text von hier.
web-play = Hier spielen
web-reload = Neu laden
web-paste = Einfügen
web-choose_file = Datei wählen
web-open = Öffnen
web-cancel = Zurück
web-done = Fertig
