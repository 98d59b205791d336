## Battle

stage = Tappa { $n }
range = Pratica
room_and_wave = Sala { $room } · Ondata { $wave }
enemies_left = Ancora { $n }
kills = { $n ->
    [one] { $n } uccisione
   *[other] { $n } uccisioni
}
per_second = +{ $n }/s
xp = XP
buy = COMPRA
undo = Annulla
super = SUPER
next_card = Poi
new_enemy = Novità: { $n }
new_gun = Nuova arma!
gun_name = { $gun } { $material }
banner-mini_boss = Miniboss!
banner-swarm = Sciame!
banner-boss = Boss!
banner-stalled = La piaga infuria!
banner-next_room = Nuova sala
mage_upgrade-faster_attacks = Nuovo livello: attacchi rapidi
mage_upgrade-more_damage = Nuovo livello: danni +1

## Teaching, in eight words at most

lesson-fuse = Trascina un'arma sulla sua gemella
lesson-buy = Tocca per comprare un'arma. Tieni premuto per altre
lesson-aim = Tieni premuto un nemico per mirare
lesson-ray = Tocca per lanciare il Raggio
lesson-cards = Trascina una carta sul campo
lesson-upgrades = Potenzia tutte le armi
lesson-barrier = Tocca per alzare una Barriera
lesson-arena = Entra nell'Arena, spada in pugno
lesson-walk = Trascina qui per camminare
lesson-swing = Tocca o tieni premuto per colpire
lesson-dash = Tocca per scattare attraverso un attacco
lesson-door = Varca la porta del premio che vuoi
lesson-turret = Tocca per evocare una Torretta
lesson-items = Tocca per usare un oggetto
lesson-tasks = Completa missioni e vinci casse
lesson-boxes = Apri le tue casse
lesson-boosts = Ora trovi i bonus in negozio
lesson-endless = Quanto riesci a resistere?
lesson-super = Tocca per colpire tutti i nemici
lesson-trap = Tocca il barile per farlo esplodere
lesson-call = Anticipa l'ondata e ottieni mana
lesson-pin = Tieni premuta un'arma vicina per fissarla

## Refusals

refusal-no_coins = Monete insufficienti
refusal-no_diamonds = Diamanti insufficienti
refusal-no_mana = Mana insufficiente
refusal-none_left = Non ne hai più
refusal-grid_full = Griglia piena: fondi o vendi
refusal-last_gun = Ti serve almeno un'arma
refusal-too_small = Le armi base non si possono dividere
refusal-nothing_to_sell = Trascina qui un'arma per venderla
refusal-nothing_to_restore = Nessun salvataggio da recuperare
refusal-not_ready = Aspetta un po'
refusal-not_found = Ancora da scoprire
refusal-locked = Da sbloccare
refusal-few_stars = Ottieni più stelle in questo capitolo
refusal-outside_zone = Schiera nel tuo lato del campo
refusal-at_top = Già al livello massimo
refusal-not_now = Ora non si può

## Pause and results

paused = Pausa
resume = Riprendi
restart = Riavvia
leave = Esci
cancel = Annulla
ask_restart = Ricominciare la battaglia da capo?
ask_retreat = Uscire dalla tappa? Armi e monete restano tue.
victory = Vittoria!
defeat = Sconfitta
run_over = Fine partita
defeat_note = Il forte è caduto, ma armi e monete restano tue.
waves_won = { $n ->
    [one] { $n } ondata vinta
   *[other] { $n } ondate vinte
}
next_star = Danni al forte: { $taken }. Prossima stella: al massimo { $n }
new_best = Record!
damage_dealt = Danni inflitti
unlocked = Hai sbloccato { $n }
next_stage = Avanti
play_again = Rigioca
try_again = Riprova
source-guns = Armi
source-mage = Mago
source-cards = Carte
source-items = Oggetti
source-super = Super
source-sword = Spada
feature-ray = il Raggio
feature-cards = le carte
feature-upgrades = le migliorie
feature-barrier = la Barriera
feature-arena = l'Arena
feature-turret = la Torretta
feature-items = gli oggetti
feature-tasks = missioni e casse
feature-boosts = i bonus
feature-endless = Infinita e Sfida
feature-super = la Super

## The mage

mage_level = Livello { $n }!
fresh_start = Nuovo inizio
pick_element = Dai un elemento a una magia.
pick_afresh = Il mago riparte da zero. Scegli un elemento gratis.
pick_to_replace = Magie al completo. Cambia un elemento o salta.
pick_hint = Tocca un'opzione per vedere cosa fa.
confirm = Conferma
skip = Salta
new_mix = Nuovo mix!
mix_bonus = +{ $n }% di danni magici, per sempre
spell-ray = Raggio
spell-barrier = Barriera
spell-turret = Torretta
element-fire = Fuoco
element-ice = Gelo
element-wind = Vento
about_element-fire = Brucia per { $seconds } s. Danni al secondo: { $rate }.
about_element-ice = { $percent ->
    [100] Congela per { $seconds } s.
   *[other] Rallenta del { $percent }% per { $seconds } s.
}
about_element-wind = Respinge di { $distance ->
    [one] { $distance } passo.
   *[other] { $distance } passi.
}
mix-steam = Vapore
about_mix-steam = Lascia una nube in cui i nemici attaccano più lentamente.
mix-wildfire = Incendio
about_mix-wildfire = Le fiamme saltano sui vicini.
mix-blizzard = Bufera
about_mix-blizzard = Rallenta anche i vicini.
mix-blue_flame = Fiamma blu
about_mix-blue_flame = I nemici in fiamme non possono curarsi.
mix-deep_frost = Gelo intenso
about_mix-deep_frost = I nemici rallentati perdono la corazza.
mix-tornado = Tornado
about_mix-tornado = Un nemico respinto ferisce quelli che urta.
mix-white_flame = Fiamma bianca
about_mix-white_flame = I nemici che muoiono in fiamme esplodono.
mix-ice_age = Era gelida
about_mix-ice_age = I nemici che muoiono congelati vanno in pezzi e congelano i vicini.
mix-cyclone = Ciclone
about_mix-cyclone = Un vortice trascina gli altri dove atterra il bersaglio.
mix-scalding_steam = Vapore bollente
about_mix-scalding_steam = Lascia una nube che brucia chi ci entra.
mix-firestorm = Inferno
about_mix-firestorm = Piovono braci attorno al bersaglio.
mix-searing_ice = Gelo ardente
about_mix-searing_ice = Infligge una scarica di danni quando finisce il rallentamento.
mix-freezing_blizzard = Bufera gelida
about_mix-freezing_blizzard = Lascia a terra ghiaccio che rallenta.
mix-flaming_hurricane = Uragano di fuoco
about_mix-flaming_hurricane = Un turbine di fuoco avanza, allontanandosi dal mago.
mix-frozen_tempest = Tempesta gelata
about_mix-frozen_tempest = Dal bersaglio parte un ventaglio di frammenti.
mix-elemental_storm = Furia elementale
about_mix-elemental_storm = Un fulmine porta tutti e tre gli elementi ad altri tre nemici.

## Cards. Their numbers come from the content.

card-bear_berserker = Orso berserker
about_card-bear_berserker = Un duro contro i nemici a terra. Sotto il { $health }% di salute si infuria: si muove e colpisce il { $percent }% più in fretta.
card-frost_ranger = Arciera gelida
about_card-frost_ranger = Colpisce a terra e in aria. Le sue frecce rallentano movimenti e attacchi del { $percent }% per { $seconds } s.
card-winged_demon = Demone alato
about_card-winged_demon = Vola e combatte a terra e in aria. Carica i nemici lontani, e quel primo colpo infligge danni x{ $times }.
card-catapult = Catapulta
about_card-catapult = Lancia massi sui gruppi a terra, da { $min } a { $max } passi di distanza. Col tempo si logora.
card-fire_catapult = Lanciamagma
about_card-fire_catapult = Lancia magma sui gruppi a terra, che bruciano per { $seconds } s. Col tempo si logora.
card-thunder_cloud = Temporale
about_card-thunder_cloud = Colpisce tutti in un'area, a terra e in aria, e li stordisce per { $seconds } s.
card-curse_doll = Feticcio
about_card-curse_doll = I nemici in un'area subiscono +{ $percent }% di danni da ogni fonte per { $seconds } s.
card-poison_cloud = Nube tossica
about_card-poison_cloud = Avvelena tutti in un'ampia area per { $lasts } s, ignorando le corazze. Le strutture ne subiscono il { $percent }%.
card-hailstorm = Grandine
about_card-hailstorm = Grandina per { $lasts } s. Ogni chicco ferisce, e rallenta movimenti e attacchi del { $percent }% per { $seconds } s.
card-rat_pack = Rattaglia
about_card-rat_pack = { $count } piccoli roditori. Travolgono chi colpisce un nemico alla volta.
card-pike_squad = Picchieri
about_card-pike_squad = { $count } picchieri a lunga portata. Infliggono danni doppi a chiunque carichi.
card-bat_flock = Pipistrelli
about_card-bat_flock = { $count } volanti rapidi, al sicuro da chi colpisce solo a terra.
card-bomber = Bombarolo
about_card-bomber = Lancia bombe che colpiscono interi gruppi a terra.
card-shield_maiden = Scudiera
about_card-shield_maiden = I nemici vicini devono attaccare lei. La sua bolla assorbe i primi { $hits } colpi, per quanto forti.
card-shade = Ombra
about_card-shade = Velata: è l'ultimo bersaglio e subisce metà dei danni. Balza sui tiratori, con danni x{ $times }.
card-boar_rider = Cinghialiere
about_card-boar_rider = Un predone veloce che salta il fiume e carica strutture e boss.
card-harpooner = Ramponiere
about_card-harpooner = Un lancio potente alla volta, a terra o in aria. Trascina al suolo un volante per { $seconds } s.
card-plague_doctor = Dottor Peste
about_card-plague_doctor = Cura le truppe vicine e le libera da veleni, maledizioni e rallentamenti.
card-storm_mage = Elettromago
about_card-storm_mage = Il suo fulmine salta dal bersaglio ad altri due, a terra e in aria.
card-bomb_balloon = Pallone bomba
about_card-bomb_balloon = Un predone volante con bombe pesantissime. Ne sgancia un'ultima mentre cade.
card-stone_golem = Golem di pietra
about_card-stone_golem = Un predone lento ed enorme. Fai avanzare gli altri dietro di lui mentre incassa i colpi.
card-flak_nest = Contraerea
about_card-flak_nest = Fa esplodere granate tra i volanti, ma non colpisce a terra. Col tempo si logora.
card-ballista = Balista
about_card-ballista = I suoi danni salgono fino a x{ $times } sullo stesso bersaglio. Se è stordita o cambia bersaglio, ricomincia.
card-barracks = Caserma
about_card-barracks = Manda un picchiere ogni { $every } s. Col tempo si logora.
card-mana_well = Pozzo magico
about_card-mana_well = Dà 1 mana ogni { $every } s: più di quanto costa, se resta in piedi.
card-flare = Razzo
about_card-flare = Cade dove vuoi. Per un attimo svela i nemici vicini e ne attira gli attacchi.
card-rolling_log = Tronco
about_card-rolling_log = Rotola in avanti, ferendo e respingendo chiunque trovi a terra.
card-gale = Bora
about_card-gale = Ammucchia i nemici di un'ampia area, pronti per un'esplosione.
card-tar_pit = Catrame
about_card-tar_pit = Rallenta chi è a terra del { $percent }% per { $lasts } s, e lo scotta un po'. Un nemico in fiamme incendia il catrame.
card-meteor = Meteora
about_card-meteor = Un colpo enorme su una piccola area, che arriva { $delay } s dopo il lancio.

## Guns

gun-pistol = Pistola
gun-rifle = Fucile
gun-machine_gun = Mitragliatrice
gun-sniper = Carabina
gun-shotgun = Doppietta
gun-smg = Mitra
material-scrap = di latta
material-steel = d'acciaio
material-gold = d'oro
material-crystal = di cristallo
material-magma = di magma
material-star = stellare
upgrade-power = Forza
upgrade-speed = Ritmo
upgrade-income = Rendita
upgrade_note = Livello { $level }: +{ $now }%
upgrade_next = +{ $now }% { ICON("next") } +{ $next }%
top_level = Max

## Stages

briefing = Briefing
fight = Lotta!
hard = Ardua
about_hard = Nemici più tosti, che tengono il passo delle tue armi. Niente reliquie. Vinci per una medaglia.
stage_on_hard = Tappa { $n } · Ardua
medal_won = Vittoria Ardua!
first_win = Per la prima vittoria
stars = Stelle
goal_win = Vinci
goal_damage = Subisci al massimo { $n ->
    [one] { $n } danno
   *[other] { $n } danni
}
next_star_goal = Prossima stella: { $n }
call_wave = Chiama subito la prossima ondata e ottieni mana
stage_name-first_light = Prime luci
stage_name-quick_feet = Piè veloce
stage_name-many_from_one = Da uno, tanti
stage_name-powder_day = Fuoco alle polveri
stage_name-heavy_steps = Passi pesanti
stage_name-over_the_hedge = Oltre la siepe
stage_name-soap_and_spit = Sputo e sapone
stage_name-shell_road = Via dei Gusci
stage_name-the_last_cart = L'ultimo carro
stage_name-a_crown_of_goo = Corona di melma
stage_name-eyes_in_the_reeds = Occhi tra le canne
stage_name-wings_over_water = Ali sull'acqua
stage_name-house_call = Visita medica
stage_name-thick_skins = Pelle dura
stage_name-a_mind_of_its_own = Di testa sua
stage_name-short_fuses = Miccia corta
stage_name-leapfrog = Cavallina
stage_name-moonless = Senza luna
stage_name-false_lights = Fuochi fatui
stage_name-three_mouths = Tre bocche
stage_name-shield_wall = Muro di scudi
stage_name-over_the_dunes = Oltre le dune
stage_name-three_nests = Tre nidi
stage_name-under_the_sand = Sotto la sabbia
stage_name-riddle_of_the_sands = L'enigma delle sabbie
stage_name-downhill = In discesa
stage_name-pickpockets = Mani leste
stage_name-the_old_breach = La vecchia breccia
stage_name-war_drums = Rulli di guerra
stage_name-belly_up = Pancia all'aria
stage_name-rime_and_reason = Rime e brine
stage_name-thin_ice = Ghiaccio sottile
stage_name-polar_night = Notte polare
stage_name-special_delivery = Consegna speciale
stage_name-eye_of_the_storm = Occhio del ciclone
stage_name-cold_hands = Mani fredde
stage_name-avalanche = Valanga
stage_name-the_long_crack = La lunga crepa
stage_name-hall_of_mirrors = Sala degli specchi
stage_name-deep_freeze = Sottozero
stage_name-powder_run = Polveriera
stage_name-tremors = Scosse
stage_name-playing_with_fire = Scherzare col fuoco
stage_name-from_the_ashes = Dalle ceneri
stage_name-hammer_and_tongs = Incudine e martello
stage_name-slag_heap = Scorie su scorie
stage_name-ore_cart = Il carrello
stage_name-lodestone = Magnetite
stage_name-ash_fall = Piove cenere
stage_name-boiling_point = Bollenti spiriti
stage_name-double_trouble = Doppio guaio
stage_name-the_nursery = L'asilo nido
stage_name-dead_air = Aria morta
stage_name-last_barrels = Ultimi barili
stage_name-strings_attached = Chi tira i fili
stage_name-copycats = Copioni
stage_name-gnawed_walls = Mura rosicchiate
stage_name-quick_learners = Imparano in fretta
stage_name-all_of_them = Tutti quanti
stage_name-queens_chamber = La sala della Regina
terrain-hedges = Siepi
about_terrain-hedges = Chi va a piedi si accalca nei varchi. I volanti passano sopra.
terrain-pools = Pozze
about_terrain-pools = Rallentano chi le guada e curano i nemici. Il { ICON("ice") } Gelo ne sigilla una.
terrain-sandstorm = Polverone
about_terrain-sandstorm = Va e viene, e vela i nemici. Il { ICON("wind") } Vento lo spazza via.
terrain-ice = Ghiaccio
about_terrain-ice = Chi va a piedi accelera. Spingilo, e scivolerà nei crepacci.
terrain-vents = Crateri
about_terrain-vents = Il Raggio o una carta magia fa eruttare un cratere che brilla.
terrain-creep = Muffa
about_terrain-creep = Si espande e corazza chi va a piedi. Il { ICON("fire") } Fuoco la fa arretrare.
twist-kegs = Barili
about_twist-kegs = Tocca un barile per farlo esplodere. Aspetta la folla!
twist-conveyor = Nastro
about_twist-conveyor = Le carte arrivano una alla volta e non costano mana.
twist-caravan = Carovana
about_twist-caravan = Un carro attraversa il campo. Proteggilo.
twist-night = Notte
about_twist-night = Ogni nemico al buio è velato.
twist-nests = Nidi
about_twist-nests = Ogni nido manda le ondate della sua corsia. Tienilo premuto per distruggerlo.
twist-cracked_wall = Muro crepato
about_twist-cracked_wall = Tre caselle sparano a ritmo dimezzato. Cambiano a ogni ondata.
goal-kegs = Colpisci { $n } { $n ->
    [one] nemico
   *[other] nemici
} con le esplosioni
goal-conveyor = Sconfiggi { $n } { $n ->
    [one] nemico
   *[other] nemici
} con le carte
goal-caravan = Salva il carro
goal-night = Sconfiggi { $n } { $n ->
    [one] nemico
   *[other] nemici
} al buio
goal-nests = Distruggi { $n ->
    [one] { $n } nido
   *[other] { $n } nidi
}
goal-cracked_wall = Finisci { $n } { $n ->
    [one] ondata
   *[other] ondate
} con l'arma migliore fuori dalle crepe

## Traits and knacks

trait-armoured = Corazzato
about_trait-armoured = I colpi rimbalzano.
trait-bubble = Bolla
about_trait-bubble = Assorbe molti colpi.
trait-fast = Veloce
about_trait-fast = Schiva finché non lo rallenti.
trait-flying = Volante
about_trait-flying = Passa sopra a tutto.
trait-molten = Rovente
about_trait-molten = Erutta, se non ne dimezzi la velocità.
trait-regenerating = Rigenerante
about_trait-regenerating = Si cura di continuo.
trait-shielded = Scortato
about_trait-shielded = I danni vanno alla scorta. Tienila premuta per mirare.
trait-swarm = Sciame
about_trait-swarm = Minuscoli, e tantissimi.
trait-veiled = Velato
about_trait-veiled = Subisce metà dei danni, se non lo prendi di mira.
trait-warded = Antimago
about_trait-warded = Subisce metà dei danni dal mago.
knack-spot = Radar
about_knack-spot = Radar: svela i Velati.
knack-flak = Falco
about_knack-flak = Falco: fa a pezzi i Volanti.
knack-suppress = Freno
about_knack-suppress = Freno: rallenta Veloci e Roventi.
knack-puncture = Trapano
about_knack-puncture = Trapano: perfora i Corazzati.
knack-scatter = Schegge
about_knack-scatter = Schegge: investe tutto lo Sciame.
knack-shred = Trita
about_knack-shred = Trita: buca le Bolle e blocca le cure.
fort_starts_at = Il forte parte da { $n }
fort_recovers = I danni restano. Prima di ogni tappa si ripara il { $n }%.
also_brings = Porta anche
beaten_by = Usa: { $n }
split = DIVIDI
let_go_to_pin = Lascia per fissarla
let_go_to_unpin = Lascia per liberarla
hint_link = Contro il tratto { $n }: mettila accanto all'arma migliore, per prestarle questa dote
hint_split = Contro il tratto { $n }: trascinala su Compra, per dividerla e avere l'arma giusta

## Enemies

unit-virus = Virus
about_unit-virus = Cammina fino al forte e lo morde.
unit-virusling = Virusetto
about_unit-virusling = Piccolo, svelto e mai da solo.
unit-speeder = Bolide
about_unit-speeder = Velocissimo. Schiva i colpi finché non lo rallenti.
unit-splitter = Divisore
about_unit-splitter = Morendo, esplode in virus più piccoli.
unit-healer = Guaritore
about_unit-healer = Si cura da solo. Finiscilo in fretta.
unit-drifter = Aliante
about_unit-drifter = Sorvola barriere e truppe di terra.
unit-spitter = Sputino
about_unit-spitter = Si ferma e sputa da lontano.
unit-shell = Guscio
about_unit-shell = I colpi rimbalzano. Usa Trapano, fuoco o veleno.
unit-mother = Madre
about_unit-mother = Resta indietro e si riproduce. Tieni premuto per mirare.
unit-spore_tower = Torre di spore
about_unit-spore_tower = Mette radici e lancia spore sul forte.
unit-treasure_box = Scrigno
about_unit-treasure_box = Sconfitto, lascia una cassa base.
unit-gnat = Moscerino
about_unit-gnat = Arriva in volo, a dozzine.
unit-blister = Vescica
about_unit-blister = La sua bolla assorbe colpi di ogni potenza.
unit-hopper = Saltello
about_unit-hopper = Salta il primo ostacolo, se non lo rallenti.
unit-lurker = Furtivo
about_unit-lurker = Le armi lo ignorano. Tienilo premuto o brucialo.
unit-medic = Medico
about_unit-medic = Cura chi gli sta intorno. Mira prima a lui.
unit-leech = Mignatta
about_unit-leech = Cresce con tutto ciò che le metti davanti.
unit-bloater = Gonfione
about_unit-bloater = Scoppia su amici e nemici. Bucalo presto!
unit-toad = Rospo
about_unit-toad = Ingoia una truppa. Uccidilo per liberarla.
unit-wisp = Fatuo
about_unit-wisp = Vola, e si vede a stento.
unit-bulwark = Baluardo
about_unit-bulwark = Corazza chi gli sta dietro. Il Raggio lo attraversa.
unit-mortar = Mortaio
about_unit-mortar = Ti bombarda da fuori portata. Prendilo di mira.
unit-burrower = Scavatore
about_unit-burrower = Velato e veloce, finché non si avvicina al muro.
unit-roller = Rullo
about_unit-roller = Prende velocità. Spingilo o stordiscilo per fermarlo.
unit-thief = Ladro
about_unit-thief = Scappa con 3 mana. Uccidilo per riaverli.
unit-drummer = Tamburino
about_unit-drummer = Accelera chi gli sta intorno. Mira prima a lui.
unit-rimeback = Dorsobrina
about_unit-rimeback = Il Fuoco gli scioglie la corazza per un attimo.
unit-skater = Pattino
about_unit-skater = Sterza di corsia in corsia. Rallentalo.
unit-carrier = Portatore
about_unit-carrier = Lascia quattro virus dove muore.
unit-chiller = Brivido
about_unit-chiller = Finché vive, congela una casella. Sposta l'arma!
unit-snowball = Palla di neve
about_unit-snowball = Rotolando cresce. Colpiscila presto o bruciala.
unit-prism = Prisma
about_unit-prism = Ferma il Raggio e distribuisce bolle.
unit-sapper = Guastatore
about_unit-sapper = Esplode sulla prima cosa che incontra.
unit-cinder = Tizzone
about_unit-cinder = Bruciare lo rende solo più veloce. Usa il Gelo.
unit-phoenix = Fenice
about_unit-phoenix = Lascia un uovo. Rompilo entro 4 secondi.
unit-phoenix_egg = Uovo di fenice
about_unit-phoenix_egg = Si schiude in 4 secondi.
unit-slag = Scoria
about_unit-slag = Si divide in due metà corazzate.
unit-slag_half = Mezza scoria
about_unit-slag_half = Piccola, e ancora corazzata.
unit-magnet = Magnete
about_unit-magnet = Attira i colpi che gli passano vicino.
unit-twin = Gemello
about_unit-twin = Ritorna, se il gemello non cade entro 3 secondi.
unit-nullifier = Annullatore
about_unit-nullifier = Protegge dal mago chi gli sta intorno.
unit-mimic = Mimo
about_unit-mimic = Copia l'ultima truppa che hai giocato.
unit-adaptor = Adattivo
about_unit-adaptor = Subisce la metà da ciò che l'ha ferito di più.
unit-slime_half = Mezza melma
about_unit-slime_half = Uccidi una metà prima che si uniscano!
unit-slime_tyrant = Tiranno Melma
about_unit-slime_tyrant = Le metà si sono unite. Niente lo rallenta.
unit-hydra_head = Testa d'idra
about_unit-hydra_head = Ricresce, se non usi il fuoco o Trita.
unit-boss_virus = Virus gigante
about_unit-boss_virus = Tienici il dito sopra per fermare il suo colpo.
unit-link_boss = Cervellone
about_unit-link_boss = I suoi nodi lo proteggono. Mira prima ai nodi.
unit-link_node = Nodo
about_unit-link_node = Protegge il suo boss. Tieni premuto per mirare.
unit-slime_king = Re Melma
about_unit-slime_king = Si divide in due. Uccidi una metà prima che si uniscano.
unit-bog_hydra = Idra palustre
about_unit-bog_hydra = Le sue teste la proteggono, e ricrescono.
unit-dune_scarab = Scarabeo
about_unit-dune_scarab = Blocca la sua carica con una truppa, e si ribalta.
unit-frost_maw = Fauci gelide
about_unit-frost_maw = Congela una fila segnata della griglia. Sposta le armi!
unit-magma_brute = Bruto di magma
about_unit-magma_brute = Immune alle spinte. Erutta, se non lo rallenti della metà.
unit-plague_queen = Regina Piaga
about_unit-plague_queen = Rompi le sue uova. Ferita, eredita il tratto di ciò che nasce.
unit-queen_egg = Uovo reale
about_unit-queen_egg = Il suo simbolo mostra cosa nascerà.
unit-mirage_sphinx = Sfinge illusoria
about_unit-mirage_sphinx = Due su tre sono esche. Radar II le dissolve.
unit-sphinx_decoy = Miraggio
about_unit-sphinx_decoy = Ti fa sprecare colpi finché non lo scopri.
unit-storm_roc = Roc tonante
about_unit-storm_roc = In volo è duro da ferire. Falco o una spinta lo atterrano.
unit-forge_tyrant = Fabbro tiranno
about_unit-forge_tyrant = Rompi le sue incudini, o le indosserà.
unit-forge_anvil = Incudine
about_unit-forge_anvil = Corazza i servitori. Tieni premuto per mirare.
unit-worn_anvil = Incudine-scudo
about_unit-worn_anvil = Subisce i danni al posto del Tiranno.
unit-puppeteer = Burattinaio
about_unit-puppeteer = Ti ruba la truppa più costosa, e così cresce.
unit-nest = Nido
about_unit-nest = Se cade, le ondate della sua corsia finiscono.
unit-orc = Orco
about_unit-orc = Si avvicina e attacca. Arretra, poi colpisci.
unit-skeleton = Scheletro
about_unit-skeleton = Tiene le distanze e lancia ossa.
unit-chort = Chort
about_unit-chort = Scatta in linea retta. Scansati.
unit-shield_orc = Orco scudato
about_unit-shield_orc = Scaglialo con un colpo centrale per rompergli la guardia.
unit-bomb_imp = Bombetto
about_unit-bomb_imp = Scaglialo via. La sua bomba ferisce anche i suoi amici.
unit-shaman = Sciamano
about_unit-shaman = Cura gli altri dalle retrovie. Attaccalo per primo.
unit-archer = Arciere
about_unit-archer = Tira da un capo all'altro della sala. Esci dalla linea.
unit-orc_brute = Bruto
about_unit-orc_brute = Pesta tutt'intorno. Solo un colpo centrale lo smuove.
unit-wraith = Spettro
about_unit-wraith = Ti appare alle spalle. Voltati e colpisci.
unit-big_demon = Arcidemone
about_unit-big_demon = Schiaccia e traccia una croce di fuoco. Ferito, brucia anche i varchi.
unit-bone_lich = Lich d'ossa
about_unit-bone_lich = Lancia teschi e sguscia via. Ferito, spazza con tre raggi.
unit-ogre_chief = Capo ogre
about_unit-ogre_chief = Spazza, pesta e carica. Ferito, spazza anche dietro.

## Places

place-meadow = Prato Verde
place-swamp = Palude Fosca
place-desert = Dune Riarse
place-glacier = Ghiacciaio Aspro
place-volcano = Picco Cenere
place-hive = L'Alveare
place-dungeon = Le Segrete
place-crypt = La Cripta
place-grove = Bosco in Rovina
place-ice_cave = Antro Gelato
place-forge = La Forgia
place-throne = Sala del Trono

## Home

home = Home
continue = Continua
play = Gioca
done = Fatto
ok = OK
upgrades = Migliorie
deck = Mazzo
shop = Negozio
tasks = Missioni
boxes = Casse
boosts = Bonus
grimoire = Grimorio
arena = Arena
endless = Infinita
daily = Sfida
replays = Replay
settings = Opzioni
welcome_back = Rieccoti!
away_note = Per { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
} le tue armi hanno reso { $rate } { $rate ->
    [one] moneta
   *[other] monete
} al secondo: { $share }% della loro rendita in battaglia. Lo fanno per un massimo di { $most } { $most ->
    [one] ora.
   *[other] ore.
}
collect = Ritira

## Deck and Grimoire

in_battle = In campo
in_reserve = In riserva
level = Lv { $n }
level_up = Migliora
card_level = Livello { $level }. +{ $gain }% di danni e salute per livello.
swap_for = Portala in battaglia al posto di:
mixes = Mix
bestiary = Bestiario
mixes_found = Scoperti: { $found } su { $all }. +{ $bonus }% di danni magici
enemies_met = Incontrati: { $found } su { $all }

## Shop, boxes and tasks

coins = Monete
diamonds = Diamanti
card_copies = Copie di carte
minutes = { $n } min
item-air_support = Aiuto aereo
about_item-air_support = Sgancia un pacco sui nemici. Toccalo per i rifornimenti.
item-free_fire = Tiro libero
about_item-free_fire = Una superarma, per { $n } s.
item-split_second = In un lampo
about_item-split_second = Le armi sparano molto più in fretta per { $n } s.
boost-double_profit = Rendita doppia
about_boost-double_profit = Le armi rendono x{ $n } per { $minutes } min di battaglia.
boost-multi_gold = Multioro x{ $n }
about_boost-multi_gold = Tutte le monete x{ $n } per { $minutes } min di battaglia.
boost-auto_merge = Autofusione
about_boost-auto_merge = Fonde le gemelle per te, per { $minutes } min di battaglia.
about_hours = Ricevi subito { ICON("coin") }{ $coins } ({ $hours } h di assenza).
about_box = Usala in Casse.
box-item = Cassa base
box-task = Cassa premio
box-lucky = Cassa jolly
box-draw = Ruota
open = Apri
spin = Gira
odds = Prob.
claim = Ritira
tasks_today = Oggi
tasks_lasting = Fisse
tasks_renew = Nuove missioni tra { $hours } h { $minutes } min
task-kill = Sconfiggi { $n ->
    [one] { $n } nemico
   *[other] { $n } nemici
}
task-kill_boss = { $n ->
    [one] Sconfiggi un boss
   *[other] Sconfiggi { $n } boss
}
task-kill_elite = Sconfiggi { $n } miniboss
task-fuse = Fondi armi { $n ->
    [one] { $n } volta
   *[other] { $n } volte
}
task-buy_gun = Compra { $n ->
    [one] { $n } arma
   *[other] { $n } armi
}
task-upgrade = Compra { $n ->
    [one] { $n } miglioria
   *[other] { $n } migliorie
}
task-win_stage = Vinci { $n ->
    [one] { $n } tappa
   *[other] { $n } tappe
}
task-win_three_stars = { $n ->
    [one] Vinci con tre stelle
   *[other] Vinci con tre stelle { $n } volte
}
task-cast_spell = Lancia { $n ->
    [one] { $n } magia
   *[other] { $n } magie
}
task-pick_element = Scegli { $n ->
    [one] { $n } elemento
   *[other] { $n } elementi
}
task-play_card = Gioca { $n ->
    [one] { $n } carta
   *[other] { $n } carte
}
task-use_item = Usa { $n ->
    [one] { $n } oggetto
   *[other] { $n } oggetti
}
task-use_super = Usa la Super { $n ->
    [one] { $n } volta
   *[other] { $n } volte
}
task-open_box = Apri { $n ->
    [one] { $n } cassa
   *[other] { $n } casse
}
task-clear_wave = Vinci { $n } { $n ->
    [one] ondata
   *[other] ondate
} nell'Arena
task-endless_kill = Sconfiggi { $n } { $n ->
    [one] nemico
   *[other] nemici
} in modalità Infinita
task-find_mix = Scopri { $n } mix
task-clear_stage = Supera la tappa { $n }
task-own_gun_level = Crea per fusione un'arma di livello { $n }

## Arena, Endless, Daily and replays

about_arena = Sei sale e dieci vite. Un colpo centrale scaglia il nemico: mira a un muro, agli spuntoni o a una fossa.
about_endless = Griglia nuova, mago nuovo e una piaga senza fine. Ogni uccisione vale un punto.
earlier_daily = { $n ->
    [one] Sfida di ieri
   *[other] Sfida di { $n } giorni fa
}
finish_run = Finisci: { $n }
about_daily = La partita Infinita di oggi: stesse ondate e stesso mazzo per tutti.
best_time = Vittoria più rapida: { $n }
best_waves = Record: { $won } { $won ->
    [one] ondata
   *[other] ondate
} su { $all }
best_kills = Record: { $n }
sword-apprentice = Spada corta
sword-knight = Spada nobile
sword-cleaver = Mannaia
sword-sunblade = Lama solare
about_sword-apprentice = Rapida ed equilibrata.
about_sword-knight = Colpisce da dove un orco non arriva.
about_sword-cleaver = Lenta, ma intontisce, e scaglia anche di striscio.
about_sword-sunblade = Corta e velocissima. Brucia.
sword_figures =
    Danni { $damage } · Portata { $reach }
    Colpi/s { $swings } · Spinta da { $tip } a { $centre }
door_element = Un elemento
leads_to = Verso: { $n }
hazards = La sala
blasts = Scoppi
space_key = Spazio
arena_health = Tutti tranne i boss hanno +{ $n }% di salute.
arena_tier-crowds = Le ondate sono più lunghe.
arena_tier-keen = I nemici camminano e colpiscono più in fretta.
arena_tier-roused = I boss partono dalla seconda fase.
arena_tier-cruel = I colpi nemici tolgono due vite.
arena_tier-frenzied = Arrivano più nemici, e colpiscono a velocità più che doppia.
no_replays = Finisci una battaglia e potrai rivederla qui.
the_end = Fine
replay_other_terms = Non confrontabile: questo replay totalizza { $n }, ma in condizioni diverse da quelle del gioco attuale.
not_comparable = Non confrontabile
replay_too_heavy = Questo replay richiede molto più di qualsiasi battaglia vera, quindi è stato fermato.
replay_verified = Replay verificato. Il punteggio di { $n } è autentico.
replay_diverged = Questo replay non porta al risultato registrato.
scenario_over = Lo scenario è giunto alla fine.

## Settings

setting-music = Musica
setting-effects = Effetti
setting-haptics = Vibrazione
setting-left_handed = Per mancini
setting-shake = Scosse schermo
setting-turning = Guarda il nemico più vicino
setting-flashes = Lampi
setting-damage_numbers = Numeri dei danni
setting-battery_saver = Salva batteria
setting-high_frame_rate = Oltre 60 FPS
language_name = Italiano
decimal_mark = ,
percent = { $n }%
list_separator = ,{" "}
# The digits that each step of a large number stands for: 3, or 4 where numbers go by ten thousands.
large_number_digits = 3
# The suffix of each step, with a space between them. A _ is written as a no-break space, as in 1,5_Mio.
large_number_suffixes = K Mln Mld Bln Bld Tln Tld Qln Qld Qnt
language = Lingua
options = Generali
your_save = Salvataggio
about_game = Info
text_size = Testo
text_size-normal = Normale
text_size-large = Grande
text_size-largest = Enorme
export = Copia codice
export_file = Salva file
import = Importa
reset = Azzera
restore = Recupera
privacy = Privacy
licences = Licenze
credits = Crediti
report = Segnala un problema
version = Versione { $n }
exported = Il salvataggio è negli appunti
exported_without_battles = Copiato, senza le battaglie in sospeso. «Salva file» conserva anche quelle.
imported = Salvataggio importato
restored = Salvataggio precedente recuperato
ask_import = Sostituire i tuoi progressi con il salvataggio negli appunti? Se è un file, prima aprilo e copiane il testo.
ask_import_in_browser = Sostituire i tuoi progressi con un altro salvataggio? Poi incollane il codice o scegline il file.
ask_reset = Cancellare i tuoi progressi e ripartire dalla tappa 1?
ask_restore = Tornare al salvataggio che avevi prima di azzerare o importare l'ultima volta? Tappe vinte: { $stages }. Diamanti: { $diamonds }.
credits_text = Gioco, grafica e suoni dei curatori di Fusehold, con licenza MIT o Apache 2.0.

    Realizzato con Rust, Bevy e Kira.

    I font sono sotto SIL Open Font License. Trovi i loro autori in Licenze.

## Notices

notice = Avviso
notice_restored = L'ultimo salvataggio era danneggiato, quindi è stato aperto quello precedente.
notice_lost = Il salvataggio era danneggiato e non si è aperto. Ne è stata conservata una copia, e il gioco è ripartito da capo.
notice_newer = Il salvataggio è di una versione più recente. È intatto, e non verrà salvato nulla finché non aggiorni.
notice_unreadable = Al momento il salvataggio non è leggibile. È intatto, e stavolta non verrà salvato nulla.
notice_in_use = Un'altra copia del gioco sta usando questo salvataggio, quindi qui non verrà salvato nulla.
notice_not_saved = Impossibile salvare. Puoi continuare a giocare: il gioco riproverà.
notice_disk_full = Impossibile salvare. Libera un po' di spazio. Puoi continuare a giocare: il gioco riproverà.
notice_no_storage = Questo browser non lascia salvare nulla al gioco, quindi i progressi spariranno con questa scheda. Consenti i dati del sito, o esporta il salvataggio in Opzioni prima di uscire.
notice_no_spare = I progressi sono salvati, ma non è stato possibile scriverne la copia di riserva.
notice_no_replay = Impossibile conservare il replay di questa battaglia.
notice_not_replaced = Impossibile conservare una copia del salvataggio, quindi non è cambiato nulla.
notice_dropped = Una parte di questo salvataggio era illeggibile ed è stata esclusa. Il resto è integro, e l'originale non è stato cancellato.
notice_not_imported = Il testo incollato non è un salvataggio completo. Copia tutto il codice e riprova. Non è cambiato nulla.
notice_other_rules = Questa battaglia è stata giocata con regole precedenti, quindi non si può vedere né verificare.
notice_written = Il file è stato salvato qui:
notice_failed = Non ha funzionato.

## Testers

tester = Menu tester
tester_note = Questo è un salvataggio a parte. Il tuo è al sicuro.
unlock_all = Apri tutto
frame_times = Tempi frame
benchmark = Benchmark
back_to_my_save = I miei dati
jump_to_stage = Vai alla tappa
frame_report = Frame: mediana { $median } ms, percentile 99 { $slow } ms

## What a long press says of an icon

icon-air_support = { item-air_support }
icon-ammo = In ricarica
icon-arena = { arena }
icon-arrow_up = Può salire di livello
icon-auto_merge = { boost-auto_merge }
icon-back = Indietro
icon-battery = { setting-battery_saver }
icon-cards = { source-cards }
icon-check = Scelto o fatto
icon-clock = Tempo
icon-close = Spento o non consentito
icon-coin = { coins }
icon-crown = Miniboss
icon-daily = { daily }
icon-deck = { deck }
icon-double_profit = { boost-double_profit }
icon-draw = { box-draw }
icon-endless = { endless }
icon-export = Condividi
icon-fire = { element-fire }
icon-flash = { setting-flashes }
icon-free_fire = { item-free_fire }
icon-frozen = Congelata
icon-cracked = Crepata: ritmo dimezzato
icon-story = { story }
icon-gear = { settings }
icon-gem = { diamonds }
icon-grimoire = { grimoire }
icon-guns = { source-guns }
icon-hand = Tocca qui
icon-haptics = { setting-haptics }
icon-hard = Modalità Ardua
icon-horn = Prossima ondata
icon-medal = Medaglia della modalità Ardua
icon-medal_empty = Medaglia da vincere
icon-pin = Fissata
icon-split = Dividi
icon-heart = Una vita
icon-heart_empty = Una vita persa
icon-home = { home }
icon-ice = { element-ice }
icon-import = { import }
icon-income = Monete guadagnate al secondo
icon-info = Più informazioni
icon-item_box = { box-item }
icon-item_box_open = { box-item }
icon-language = Lingua
icon-left_hand = { setting-left_handed }
icon-lock = Bloccato
icon-lucky_box = { box-lucky }
icon-lucky_box_open = { box-lucky }
icon-mage = { source-mage }
icon-mana = Mana, il costo delle carte
icon-map = Mappa delle tappe
icon-multi_gold = Più monete
icon-music = { setting-music }
icon-next = Avanti
icon-numbers = { setting-damage_numbers }
icon-pause = Pausa
icon-play = { play }
icon-power = { upgrade-power }
icon-replay = { replays }
icon-report = { report }
icon-restart = { restart }
icon-shake = { setting-shake }
icon-turn = { setting-turning }
icon-shield = Salute del forte
icon-shop = { shop }
icon-skull = { defeat }
icon-sound = { setting-effects }
icon-speed = { upgrade-speed }
icon-split_second = { item-split_second }
icon-star = Stella ottenuta
icon-star_empty = Stella da ottenere
icon-task_box = { box-task }
icon-task_box_open = { box-task }
icon-tasks = { tasks }
icon-trash = Vendi un'arma
icon-trophy = { victory }
icon-undo = { undo }
icon-upgrade = { upgrades }
icon-wind = { element-wind }
battle_speed = Velocità di gioco
boss_health = Salute del boss
enemies_to_come = Nemici rimasti
watch = Guarda

## The story

story = Storia
after_stage = Dopo la tappa { $n }
scene-opening = Il lampionaio
scene-the_thread = Il filo
scene-out_of_the_swamp = Fuori dalla palude
scene-the_last_drop = L'ultima goccia
scene-a_cold_night = Una notte fredda
scene-the_hive = Dove finisce il filo
scene-ending = A casa
story-lamps = Stoppino doveva solo badare ai lampioni, e alla sua margherita.
story-plague = Poi arrivò la piaga, e la guarnigione se ne andò.
story-idea = Avevano lasciato le armi. Stoppino ebbe un'idea.
story-thread = Dalla corona del re partiva un filo viola. Qualcuno teneva l'altro capo.
story-soaked = Stoppino era fradicio fino alla barba. La margherita non era mai stata più felice.
story-water = Restava una sola goccia. Non ci pensò due volte.
story-shelter = Il suo cappello tenne al caldo la margherita. L'orso, di sua iniziativa, tenne al caldo lui.
story-ridge = Ogni filo portava qui. Per una volta, nessuno scappò.
story-fall = La Regina cadde, e diecimila fili si allentarono.
story-daisy = L'aveva portata fin lì. Sembrava un buon posto per lei.
story-home = Quella sera Stoppino accese i lampioni. Non da solo.
your_campaign = La tua campagna
medals = Medaglie
enemies_defeated = Nemici sconfitti
bosses_defeated = Boss sconfitti
guns_fused = Armi fuse
spells_cast = Magie lanciate
cards_played = Carte giocate
what_next = E adesso?
next_hard = Ogni tappa ha una medaglia.
next_endless = Ogni terra, ogni boss.
next_daily = Una partita nuova al giorno.
next_arena = Stoppino impugna la spada.

## The Duel

beats = Batte
loses_to = Perde con
duel = Duello
duel_deck = Mazzo duello
duel_deck_note = In duello ogni carta è di livello 1.
duel_numbers = Al livello 1, in duello
draw = Pari
face_to_face = Faccia a faccia
about_face_to_face = Mettete il telefono in mezzo. Ognuno sceglie un mazzo dal proprio lato.
near_wins = Vince il Blu!
far_wins = Vince il Rosso!
rematch = Rivincita
rivals = Rivali
next_rival = Altro rivale
league_locked = Supera la lega precedente per aprire questa.
league_opened = Si apre la { $n }!
new_card = Nuova carta
preset = Mazzo { $n }
to_be_won = Da vincere
won_from_rival = Batti { $n } in Duello per vincere questa carta.
won_from_stage = Supera la tappa { $n } per vincere questa carta.
their_deck = Il suo mazzo
your_deck = Il tuo mazzo
prize = Premio: { $n }
change_deck = Mazzo
by_weakest_tower = Ha perso la torre più debole.
ask_forfeit = Uscire dal duello? Conta come sconfitta, e non costa nulla.
figure = { $n }
stat_health = Salute
stat_health_here = Salute in questa battaglia
stat_damage = Danni
stat_every = Sec. per colpo
stat_range = Portata
stat_speed = Velocità
stat_radius = Raggio
stat_lasts = Durata (s)
hits_ground = Colpisce solo a terra
hits_air = Colpisce solo in aria
hits_both = Colpisce a terra e in aria
hits_strongholds = Predone: colpisce solo strutture e boss
feature-duel = il Duello
icon-duel = Duello
icon-tower = Torri abbattute
icon-two_players = Faccia a faccia
banner-double_mana = Mana doppio!
banner-sudden_death = A oltranza!
lesson-duel = Sfida un rivale e vinci una carta
lesson-march = Trascina una truppa al ponte per attaccare
lesson-defend = Difendi vicino alla torre, che lotta con te
lesson-bombard = Le magie arrivano ovunque. Colpisci una truppa
league-straw = Lega di Paglia
league-timber = Lega di Legno
league-iron = Lega di Ferro
league-silver = Lega d'Argento
league-gold = Lega d'Oro
league-crystal = Lega di Cristallo
style-push = Assalto
style-cycle = Scorrerie
style-siege = Assedio
style-air = Aria
style-bait = Sciami
style-counter = Risposta
about_style-push = Ama risparmiare per un unico grande assalto.
about_style-cycle = Ti manda predoni economici, senza sosta.
about_style-siege = Bombarda le tue torri dall'altra riva.
about_style-air = Sorvola il fiume e le tue truppe di terra.
about_style-bait = Ha più sciami di quante magie hai tu.
about_style-counter = Difende, poi attacca con i superstiti.

## Its rivals

rival-pip = Pip
rival_greets-pip = Prima tu! Io e le oche becchiamo solo per ripicca.
rival_wins-pip = Oh! Ho vinto io? Rifacciamola, c'eri quasi.
rival_loses-pip = Bella partita! Lo dice anche l'oca. Quello era uno starnazzo.
rival-barnaby = Barnaba
rival_greets-barnaby = Coltivo una zucca all'anno. Aspetta che rotoli.
rival_wins-barnaby = Lenta a maturare, dura da fermare. Prendi un po' di torta.
rival_loses-barnaby = Hai sale in zucca! Pazienza, vellutata per tutti.
rival-tansy = Tansy
rival_greets-tansy = Presto, presto! Piccoletti, a frotte, a destra e a manca!
rival_wins-tansy = Già finito? Cioè, bella corsa! Ancora? Ancora!
rival_loses-tansy = Ho solo chiuso gli occhi un attimo. È di famiglia.
rival-old_moss = Ser Muschio
rival_greets-old_moss = Io non mi muovo, germoglio. Le visite le fanno le catapulte.
rival_wins-old_moss = Trecento anni, e ancora non mi sono dovuto alzare.
rival_loses-old_moss = Che legnata! Ma in fondo ero già un ceppo.
rival-wren = Wren
rival_greets-wren = Ogni mia cosa ha le ali o un filo. Guarda su!
rival_wins-wren = Visto che piroetta? La prossima volta il filo lo tieni tu.
rival_loses-wren = Di nuovo su un albero. Bel colpo! Hai una scala?
rival-hob = Hob
rival_greets-hob = Solo qualche topolino. Dai, sprecaci una magia.
rival_wins-hob = E quelli erano i topi piccoli. Resti a cena?
rival_loses-hob = Hai mangiato la foglia! Va bene, lavo io i piatti.
rival-marta = Marta
rival_greets-marta = Lascio lievitare, tesoro. Poi sforno tutto insieme.
rival_wins-marta = Cottura a puntino! Prendi un panino, te lo meriti.
rival_loses-marta = Ho fatto una frittata. Per fortuna mi piace.
rival-flick = Flick
rival_greets-flick = Le ghiande costano poco e non finiscono mai. Al volo!
rival_wins-flick = Una noce alla volta. È questo il nocciolo.
rival_loses-flick = Ho sotterrato un piano migliore da qualche parte. Ma dove?
rival-gudrun = Gudrun
rival_greets-gudrun = Prima la diga, poi la catapulta. Poi giù la testa.
rival_wins-gudrun = Cadeee! Niente paura, ti aiuto a ricostruire.
rival_loses-gudrun = Bel lavoro. Ammetto che un po' mi rode.
rival-sorrel = Sorrel
rival_greets-sorrel = Dopo di te, insisto. Do il meglio nella risposta.
rival_wins-sorrel = Splendido affondo. L'ho solo rimandato a casa.
rival_loses-sorrel = Più volpe di me! Non dirlo alle galline.
rival-kestrel = Kestrel
rival_greets-kestrel = Squadriglia, in quota! Bel muro. Il portone non ci servirà.
rival_wins-kestrel = Atterraggio morbido. Testa alta, recluta: eravamo lassù.
rival_loses-kestrel = Penne arruffate, orgoglio intatto. Onore a te!
rival-nettle = Ortica
rival_greets-nettle = Scaccia pure le mie api, gioia. Sono le prossime a pungere.
rival_wins-nettle = Hai speso tutto sul primo sciame? Tieni, un po' di miele.
rival_loses-nettle = Ahi, come punge. Ecco cosa si prova!
rival-brock = Brock
rival_greets-brock = Se c'è silenzio, sto caricando il carro grosso.
rival_wins-brock = Quel carro non ha freni. Hai retto bene.
rival_loses-brock = Mi sono scavato la fossa. E pure bella.
rival-zia = Zea
rival_greets-zia = Posta! Pacchetti ogni pochi secondi. Firma qui!
rival_wins-zia = Era l'ultimo pacco. Domani alla stessa ora?
rival_loses-zia = Rispedito al mittente! E più in fretta di come farei io.
rival-sir_tam = Sir Tam
rival_greets-sir_tam = Bussa al mio guscio, di grazia. Risponderò. A suo tempo.
rival_wins-sir_tam = La mia carica è partita martedì. Grazie per l'attesa.
rival_loses-sir_tam = Mi arrendo! Non guardare, ti prego: la ritirata sarà lunga.
rival-ottoline = Ottolina
rival_greets-ottoline = Giù l'ancora, occhio alle catapulte e attenzione al mio tè.
rival_wins-ottoline = Bella bordata, e senza versare una goccia. Ne vuoi?
rival_loses-ottoline = Colpita e affondata! Per fortuna galleggio.
rival-vesper = Vespro
rival_greets-vesper = Buonasera. Sta per piombare qui tutta la mia famiglia.
rival_wins-vesper = Notte incantevole. Torna, non lasciarmi in sospeso.
rival_loses-vesper = Vista a testa in giù, come mio solito, pare una vittoria.
rival-quill = Pennino
rival_greets-quill = Spendi le magie sulle mie note. La trama viene dopo.
rival_wins-quill = Colpo di scena! Coraggio: nel seguito trionfi tu.
rival_loses-quill = Critica pungente. E di punte me ne intendo.
rival-dune = Duna
rival_greets-dune = Risparmio ogni goccia. Poi arriva tutta la carovana.
rival_wins-dune = La strada è lunga. Siediti, c'è ombra per due.
rival_loses-dune = La goccia che fa traboccare il vaso. E che mira.
rival-yuki = Yuki
rival_greets-yuki = Lancia quel che vuoi. Torna tutto in palle di neve.
rival_wins-yuki = Su, è solo neve. Verrà la tua primavera.
rival_loses-yuki = Con che calore giochi. Mi sciolgo.
rival-ember = Baron Brace
rival_greets-ember = Una scintilla qui, una là. Ce la fai a pestarle tutte?
rival_wins-ember = Vuuum! Scusa per le sopracciglia. Ricrescono.
rival_loses-ember = Se mi brucia? Solo un po'. Hai fatto scintille!
rival-cog = Cog
rival_greets-cog = Catapulte cariche. Guardie schierate. Convenevoli: salve.
rival_wins-cog = Risultato: come previsto. Simpatia per te: imprevista.
rival_loses-cog = Errore: sconfitta. Secondo errore: mi è piaciuta.
rival-aurel = Aurelio
rival_greets-aurel = Veniamo dal sole, su ali d'oro. Socchiudi pure gli occhi.
rival_wins-aurel = Non c'è da vergognarsi. Io abbaglio tutti.
rival_loses-aurel = Anche il sole tramonta. È stato splendido, almeno?
rival-mirelle = Mirella
rival_greets-mirelle = Che pesciolini lucenti. Varranno pure una magia, no?
rival_wins-mirelle = Hai abboccato, tesoro! Ma io li ributto sempre in acqua.
rival_loses-mirelle = Neanche un morso! Sei il pesce che mi è sfuggito.
rival-granite = Granito
rival_greets-granite = Niente. Niente. Niente. Poi, valanga.
rival_wins-granite = Hai tenuto duro. Di durezza me ne intendo.
rival_loses-granite = Hai mosso una montagna. Sono... commosso.
rival-tempo = Tempo
rival_greets-tempo = Note brevi, niente pause, e ogni battuta più svelta. Presto!
rival_wins-tempo = Applausi! Eri indietro solo di mezzo tempo.
rival_loses-tempo = Mi hai rubato il finale! Bis, esigo un bis!
rival-bastia = Bastia
rival_greets-bastia = Il castello me lo porto da casa. Catapulte incluse.
rival_wins-bastia = Che assedio coraggioso, pulce. Non lo scorderò mai.
rival_loses-bastia = Hai trovato il mattone che balla! Sapevo di scordare qualcosa.
rival-nimbus = Nembo
rival_greets-nimbus = Previsioni di oggi: ali, con altre ali in serata.
rival_wins-nimbus = Solo un rovescio passeggero. Tieni pure l'arcobaleno.
rival_loses-nimbus = Dunque questo è il suolo. Carino! Ci vieni spesso?
rival-masque = Maschera
rival_greets-masque = Il trucco è questa folla, o la prossima? Lancia e vedrai.
rival_wins-masque = La magia che ti serviva? L'hai spesa nel primo atto.
rival_loses-masque = Giù la maschera! E sotto, pensa un po', un sorriso.
rival-regent = Il Reggente
rival_greets-regent = Dammi il meglio che hai. Te lo renderò con gli interessi.
rival_wins-regent = Non oggi. Ma la corona la tengo solo in caldo.
rival_loses-regent = Finalmente! Prendi la corona. Con questi palchi non mi è mai entrata.

## Relics and the Outbreak

relics = Reliquie
relics_found = Scoperte: { $found } su { $all }
choose_relic = Scegli una reliquia
for_chapter = È tua per il resto del capitolo.
relics_owed = Ne hai { $n } da scegliere
for_run = È tua fino a fine partita.
take = Prendi
later = Dopo
works_with = Funziona con
nothing_uses_it = Non hai ancora nulla con cui funzioni.
can_evolve = Si evolve se una magia ha il mix giusto.
evolves_with = Si evolve con { $n }.
new_evolution = Evoluzione!
hint = Indizio
outbreak = Epidemia
outbreak_stage = Epidemia { $n }
about_outbreak = Componi un mazzo, scegli la strada e batti l'ultimo boss. Parti da zero e non hai una seconda occasione.
tier = Grado { $n }
tier_health = I nemici hanno +{ $n }% di salute.
first_tier = Una vittoria apre il grado successivo, che aggiunge una difficoltà.
paste_code = Usa codice
tap_to_choose = Tocca un'opzione per sceglierla
choose_card = Scegli una carta
choose_discard = Scarta una carta
give_up_card = Scarta
most_ahead = Tratti comuni in questa mappa
go = Vai
abandon = Abbandona
ask_abandon = Abbandonare la partita? Conta come sconfitta.
outbreak_won = Epidemia debellata!
new_run = Rigioca
copy_summary = Copia riepilogo
about_code = Chi incolla questo codice avrà la stessa mappa e le stesse offerte.
run_summary = Epidemia di Fusehold, grado { $tier }: { $won } { $won ->
    [one] tappa
   *[other] tappe
} su { $all } in { $time }
summary_copied = Copiato. Mandalo a un amico.
notice_no_code = Il testo incollato non contiene il codice di una partita. Copiane uno come OUTBREAK-0-123456 e riprova.
notice_two_codes = Il testo incollato contiene i codici di più partite. Copiane solo uno.
notice_tier_locked = Quella partita è di un grado che non hai ancora aperto.
feature-relics = le reliquie
feature-outbreak = l'Epidemia
icon-relic = Reliquia
icon-outbreak = { outbreak }
icon-rest = Riposo
icon-evolution = Evoluzione
lesson-outbreak = Affronta l'Epidemia col solo ingegno
family-grid = Griglia
family-mage = Mago
family-cards = Carte
family-bargain = Patto
family-arena = Arena
spoil-relic = una reliquia
about_spoil-relic = Scegli una reliquia tra quelle offerte.
spoil-card = una carta
about_spoil-card = Una di livello { $card } prende il posto di una delle tue.
spoil-rest = un riposo
about_spoil-rest = Il forte è riparato del tutto, e ogni carta sale di { $rest } { $rest ->
    [one] livello.
   *[other] livelli.
}
spoil-element = un elemento
about_spoil-element = Il mago ne sceglie uno in più.
spoil-forge = una forgia
about_spoil-forge = Le armi ottengono { $forge } { $forge ->
    [one] livello
   *[other] livelli
} di { upgrade-power } e di { upgrade-speed }.
hardship-two_traits = I miniboss ottengono due tratti.
hardship-cracked_slot = In ogni ondata una casella è crepata.
hardship-overlap = Le ondate arrivano prima e si sovrappongono.
hardship-no_mana = Inizi ogni tappa senza mana.
hardship-twists = Ogni tappa ha una variante.
hardship-small_offers = Ogni offerta ha una scelta in meno.
hardship-roused_bosses = I boss partono dalla seconda fase.
hardship-forced_bargain = La tua prima reliquia è un patto.
hardship-two_terrains = Su ogni terreno crescono siepi.
hardship-two_bosses = L'ultima tappa ha due boss.
relic-crossbrace = Diagonale
about_relic-crossbrace = Anche le armi che si toccano in diagonale prestano la dote.
relic-long_rail = Binario
about_relic-long_rail = Le armi prestano la dote a tutta la fila, al rango II, ma non più sopra o sotto.
relic-hot_forge = Forgia viva
about_relic-hot_forge = Ogni fusione fa partire un'onda d'urto dal muro.
relic-heirloom = Cimelio
about_relic-heirloom = Un'arma fusa conserva e presta la dote delle armi d'origine, al rango II, per { $n1 } s.
relic-full_house = Al completo
about_relic-full_house = Con cinque tipi di arma sulla griglia, ogni ondata dà { $n1 } mana.
relic-lone_wolf = In solitaria
about_relic-lone_wolf = Un'arma che non ne tocca altre ha la sua dote al rango II e infligge +{ $p2 }% di danni.
relic-last_round = Ultimo colpo
about_relic-last_round = L'ultimo colpo del caricatore porta gli elementi del Raggio.
relic-bucket_line = Staffetta
about_relic-bucket_line = Mentre un'arma ricarica, quelle che la toccano hanno +{ $p1 }% di cadenza di tiro.
relic-forked_ray = Raggio bifido
about_relic-forked_ray = Alla prima vittima, il Raggio si biforca in altri due.
relic-afterglow = Riverbero
about_relic-afterglow = Il Raggio colpisce di nuovo poco dopo, con -{ $p1 }% di danni.
relic-glass_wall = Muro di vetro
about_relic-glass_wall = Una Barriera che si rompe esplode.
relic-mirror_wall = Muro specchio
about_relic-mirror_wall = La Barriera restituisce ogni colpo, e i proiettili con molta più forza.
relic-apprentice = Apprendista
about_relic-apprentice = La Torretta spara con le doti della tua arma migliore e infligge +{ $p2 }% di danni.
relic-thermal_shock = Shock termico
about_relic-thermal_shock = Un nemico che brucia mentre è rallentato perde la corazza per { $n1 } s.
relic-anvil = Incudine
about_relic-anvil = Un nemico spinto contro un ostacolo o un altro nemico resta stordito per { $n1 } s.
relic-purist = Purista
about_relic-purist = Una magia con elementi tutti uguali ha +{ $p1 }% di velocità di ricarica.
relic-encore = Bis
about_relic-encore = Una carta magia su { $n1 } colpisce di nuovo, molto più forte.
relic-bone_tithe = Obolo d'ossa
about_relic-bone_tithe = Ogni truppa che cade restituisce { $n1 } mana.
relic-masonry = Muratura
about_relic-masonry = Gli edifici durano { $n1 } volte tanto.
relic-banner = Vessillo
about_relic-banner = Le tue truppe colpiscono con gli elementi della Barriera.
relic-contagion = Contagio
about_relic-contagion = Quando un nemico maledetto muore, la maledizione salta su altri due.
relic-overflow = Eccedenza
about_relic-overflow = Ogni punto di mana per cui non hai spazio toglie { $n1 } s alla ricarica delle magie.
relic-vanguard = Prima linea
about_relic-vanguard = Schierare una truppa o un edificio stordisce i nemici vicini per { $n1 } s.
relic-pauper = Povertà
about_relic-pauper = Le carte da 3 mana o meno infliggono +{ $p1 }% di danni.
relic-glass_keep = Forte fragile
about_relic-glass_keep = Infliggi +{ $p1 }% di danni, ma il forte ne subisce +{ $p2 }%.
relic-blood_mana = Sanguemana
about_relic-blood_mana = Gioca carte senza avere il mana: ogni punto costa { $n1 } di salute del forte.
relic-silence = Silenzio
about_relic-silence = Il mana si ricarica nel { $p2 }% di tempo in meno, ma il mago non lancia dardi.
relic-tunnel_vision = Paraocchi
about_relic-tunnel_vision = Le armi infliggono +{ $p1 }% di danni al nemico a cui miri, e -{ $p2 }% agli altri.
relic-bounty = Taglia
about_relic-bounty = Prendi subito { $n2 } { $n2 ->
    [one] reliquia
   *[other] reliquie
} in più, ma arrivano più miniboss.
relic-narrow_hand = Mano corta
about_relic-narrow_hand = Ogni carta costa { $n2 } in meno, ma ne hai una in meno in mano.
relic-scrapper = Rigattiere
about_relic-scrapper = L'arma che vendi viene lanciata come una bomba, e non si può riavere.
relic-slow_fuse = Miccia lenta
about_relic-slow_fuse = I caricatori sono { $n2 } volte più capienti e finiscono con +{ $p3 }% di danni, ma richiedono +{ $p1 }% di tempo di ricarica.
relic-bowling = Bowling
about_relic-bowling = Un nemico scagliato ferisce e stordisce chi incontra.
relic-riposte = Risposta
about_relic-riposte = Un colpo centrale respinge i proiettili e infligge +{ $p1 }% di danni a chi prepara un attacco.
relic-cinder_step = Passo ardente
about_relic-cinder_step = Lo scatto lascia un fuoco che brucia e rallenta.
relic-spellblade = Lama arcana
about_relic-spellblade = Un colpo centrale porta gli elementi del Raggio.
relic-quake = Sisma
about_relic-quake = Scagliare un nemico contro un muro stordisce i vicini per { $n1 } s.
relic-second_wind = Secondo fiato
about_relic-second_wind = Puoi scattare due volte di fila.
relic-reaper = Falce
about_relic-reaper = I colpi non centrali infliggono +{ $p1 }% di danni, e stordiscono.
relic-momentum = Slancio
about_relic-momentum = Subito dopo uno scatto, il colpo ha +{ $n1 } di spinta e infligge +{ $p2 }% di danni.
relic-glacier_fall = Frana glaciale
about_relic-glacier_fall = L'esplosione della Barriera congela tutta la sua corsia per { $n1 } s.
evolution_hint-glacier_fall = Quando il vetro si rompe nel freddo più profondo, il freddo corre oltre.
relic-storm_tree = Fulminalbero
about_relic-storm_tree = Dal Raggio si diramano fulmini su una dozzina di nemici, e li stordiscono.
evolution_hint-storm_tree = Un ramo bifido, nutrito con tutti e tre gli elementi, diventa albero.
relic-supernova = Supernova
about_relic-supernova = Ogni fusione incendia tutto il campo.
evolution_hint-supernova = Alimenta una forgia con solo fuoco, finché non arde bianca.
relic-maelstrom = Maelstrom
about_relic-maelstrom = Il Raggio alza un grande vortice che sbatte i nemici uno contro l'altro.
evolution_hint-maelstrom = Nessun vento solleva un'incudine. Tre, forse.
relic-fire_rain = Pioggia ignea
about_relic-fire_rain = Dopo ogni Raggio cadono meteore sui nemici più avanzati.
evolution_hint-fire_rain = Una luce che indugia, due fiamme e un vento: poi guarda il cielo.
relic-winter_host = Armata gelida
about_relic-winter_host = Le truppe arrivano dietro una raffica di ghiaccio che rallenta.
evolution_hint-winter_host = Issa una bandiera in un vento doppio, e lasciala gelare.

## Trophies
trophy-untouched = Senza un graffio
about_trophy-untouched = Vinci la tappa { $n1 } o una successiva senza danni al forte.
trophy-untouched_boss = Illeso
about_trophy-untouched_boss = Batti un boss dalla tappa { $n1 } in poi senza danni al forte.
trophy-last_stone = L'ultima pietra
about_trophy-last_stone = Vinci una tappa con il forte a { $n1 } di salute o meno.
trophy-impatient = Fatevi sotto
about_trophy-impatient = Anticipa { $n1 } { $n1 ->
    [one] ondata
   *[other] ondate
} in una tappa, e vinci.
trophy-demolition = Demolizione
about_trophy-demolition = Fai esplodere { $n1 } { $n1 ->
    [one] barile
   *[other] barili
} in una tappa, e vinci.
trophy-heckler = Guastafeste
about_trophy-heckler = Interrompi { $n1 } { $n1 ->
    [one] attacco
   *[other] attacchi
} in una tappa, e vinci.
trophy-gunner = A mani vuote
about_trophy-gunner = Vinci la tappa { $n1 } o una successiva senza infliggere danni con le carte.
trophy-archmage = Arcimago
about_trophy-archmage = Vinci la tappa { $n1 } o una successiva con il { $n2 }% dei danni inflitto dal mago.
trophy-general = Generale
about_trophy-general = Vinci la tappa { $n1 } o una successiva con il { $n2 }% dei danni inflitto dalle carte.
trophy-full_rack = Di tutto un po'
about_trophy-full_rack = Vinci una tappa con { $n1 } { $n1 ->
    [one] tipo
   *[other] tipi
} di arma sulla griglia.
trophy-one_gun = Ne basta una
about_trophy-one_gun = Vinci la tappa { $n1 } o una successiva con una sola arma sulla griglia.
trophy-alchemist = Alchimista
about_trophy-alchemist = Vinci una tappa con un mix su tutte e { $n1 } le magie.
trophy-evolved = Aria nuova
about_trophy-evolved = Vinci una tappa con una reliquia evoluta.
trophy-ascetic = Bagaglio leggero
about_trophy-ascetic = Batti un boss dalla tappa { $n1 } in poi senza reliquie.
trophy-hard = Zero sconti
about_trophy-hard = Vinci la tappa { $n1 } o una successiva in modalità Ardua.
trophy-hard_boss = Come Davide
about_trophy-hard_boss = Batti un boss dalla tappa { $n1 } in poi in modalità Ardua.
trophy-hard_clean = Risposta esatta
about_trophy-hard_clean = Vinci la tappa { $n1 } o una successiva in modalità Ardua subendo al massimo { $n2 } { $n2 ->
    [one] danno.
   *[other] danni.
}
trophy-regicide = Regicidio
about_trophy-regicide = Vinci la tappa { $n1 } in modalità Ardua.
trophy-gladiator = Gladiatore
about_trophy-gladiator = Vinci nell'Arena.
trophy-flawless = Piedi leggeri
about_trophy-flawless = Vinci nell'Arena perdendo al massimo { $n1 } { $n1 ->
    [one] vita.
   *[other] vite.
}
trophy-last_life = Per un pelo
about_trophy-last_life = Vinci nell'Arena con l'ultima vita.
trophy-wrecker = Sfasciamuri
about_trophy-wrecker = Scaglia nemici contro i muri { $n1 } { $n1 ->
    [one] volta
   *[other] volte
} in una partita, e vinci.
trophy-steadfast = A piè fermo
about_trophy-steadfast = Vinci nell'Arena senza scattare.
trophy-swordsman = Solo acciaio
about_trophy-swordsman = Vinci nell'Arena senza lanciare magie.
trophy-return_to_sender = Reso al mittente
about_trophy-return_to_sender = Respingi { $n1 } { $n1 ->
    [one] proiettile
   *[other] proiettili
} in una partita, e vinci.
trophy-sprinter = Velocista
about_trophy-sprinter = Vinci nell'Arena entro { $n1 } secondi.
trophy-veteran = Veterano
about_trophy-veteran = Vinci nell'Arena al grado { $n1 } o superiore.
trophy-champion = Campione
about_trophy-champion = Vinci nell'Arena al grado { $n1 }.
trophy-shutout = Cappotto
about_trophy-shutout = Batti un rivale della lega { $n1 } o superiore con tutte le torri in piedi.
trophy-blitz = Blitz
about_trophy-blitz = Batti un rivale entro { $n1 } secondi.
trophy-comeback = Rimonta
about_trophy-comeback = Batti un rivale dopo aver perso { $n1 } { $n1 ->
    [one] torre.
   *[other] torri.
}
trophy-thrifty = Frugale
about_trophy-thrifty = Batti un rivale della lega { $n1 } o superiore con al massimo { $n2 } { $n2 ->
    [one] carta.
   *[other] carte.
}
trophy-duellist = Duellante
about_trophy-duellist = Batti un rivale della lega { $n1 }.
trophy-cured = Arginata
about_trophy-cured = Vinci un'Epidemia.
trophy-collector = Collezionista
about_trophy-collector = Vinci un'Epidemia con { $n1 } { $n1 ->
    [one] reliquia.
   *[other] reliquie.
}
trophy-field_doctor = Medico da campo
about_trophy-field_doctor = Vinci un'Epidemia al grado { $n1 } o superiore.
trophy-eradicated = Eradicata
about_trophy-eradicated = Vinci un'Epidemia al grado { $n1 }.
trophy-long_night = La lunga notte
about_trophy-long_night = Resisti { $n1 } secondi in modalità Infinita o nella Sfida.
trophy-thousand = Mille di meno
about_trophy-thousand = Fai { $n1 } punti in modalità Infinita o nella Sfida.
trophy-twice_evolved = Doppia grazia
about_trophy-twice_evolved = Possiedi { $n1 } { $n1 ->
    [one] reliquia evoluta
   *[other] reliquie evolute
} in modalità Infinita o nella Sfida.

## Pages and figures
change = { $name }: { $before } { ICON("next") } { $after }
arsenal = Arsenale
guns = Armi
knacks = Doti
magic = Il mago
supplies = Risorse
foes = Nemici
dash = Scatto
about_dash = Niente può toccarti mentre scatti.
rank_one = Rango I
rank_two = Rango II
about_lending = Un'arma ha la propria dote e quelle delle armi accanto. La stessa dote due volte è di rango II.
with_upgrades = Con le tue migliorie.
magic_grows = Come nella tappa 1. La magia cresce con le tappe e con il livello del mago.
enemies_grow = Valori di base. Crescono con le tappe, le sale e i gradi.
boosts_wait = Il tempo di un bonus scorre solo in battaglia.
stat_level = Livello
stat_sustained = Danni/s
stat_shots = Colpi/s
stat_magazine = Caricatore
stat_reload = Ricarica (s)
stat_income = Monete/s
stat_width = Ampiezza
stat_cooldown = Ricarica (s)
stat_gun_seconds = Danni, in secondi di tiro
stat_crate_income = Monete, in secondi di rendita
stat_crate_repair = Riparazione (%)
stat_damage_times = Moltiplica i danni per
stat_speed_times = Moltiplica i colpi per
stat_coins_times = Moltiplica le monete per
stat_fuses_every = Sec. per fusione
stat_kills_to_charge = Uccisioni per caricarla
element_figure-fire = Ustione/s
element_figure-ice = Rallenta (%)
element_figure-wind = Spinta
knack_once-spot = Svela i Velati per { $n1 } s. +{ $p3 }% sul nemico a cui miri.
knack_twice-spot = Svela anche i nemici vicini per { $n1 } s e infligge x{ $n2 } ai Velati. +{ $p4 }% dove miri.
knack_once-flak = Danni x{ $n1 } ai Volanti.
knack_twice-flak = Danni x{ $n1 } ai Volanti.
knack_once-suppress = Ogni colpo rallenta del { $s1 }% per { $n1 } s.
knack_twice-suppress = Velocità -{ $s1 }%, -{ $s2 }% per i Veloci e -{ $s3 }% per i Roventi. Questi due subiscono x{ $n4 }.
knack_once-puncture = Ogni colpo perfora la corazza al { $s1 }%.
knack_twice-puncture = Perfora la corazza al { $s1 }%, e i Corazzati subiscono x{ $n2 }.
knack_once-scatter = Ogni colpo sparge intorno il { $s1 }% dei suoi danni.
knack_twice-scatter = Sparge il { $s1 }%, e uno Sciame subisce x{ $n2 }.
knack_once-shred = Un colpo conta { $n1 } in più contro una Bolla e riduce la rigenerazione del { $s2 }%.
knack_twice-shred = Un colpo conta { $n1 } in più contro una Bolla e blocca la rigenerazione per { $n2 } s. Entrambi i tipi subiscono x{ $n3 }.

## Unlocks and hints
about_feature-ray = Un fascio che colpisce ogni nemico in linea con il mago.
about_feature-cards = Truppe e magie da trascinare sul campo. Costano mana, che si ricarica.
about_feature-upgrades = Spendi monete per migliorare tutte le armi, per sempre.
about_feature-barrier = Un muro davanti al mago, che trattiene i nemici.
about_feature-arena = Il mago combatte da solo, con la spada, sala dopo sala.
about_feature-turret = Una torretta accanto al mago, che spara da sola.
about_feature-items = Un aiuto nei momenti duri. Il negozio ne vende altri, in cambio dei diamanti delle vittorie.
about_feature-tasks = Completa missioni e vinci casse. Ora le stelle aprono forzieri sulla mappa.
about_feature-boosts = Più monete, o fusioni automatiche, per qualche minuto di battaglia.
about_feature-endless = Resisti più che puoi. La Sfida del giorno è la stessa partita per tutti.
about_feature-super = Le uccisioni caricano un'onda che colpisce tutti i nemici.
about_feature-duel = Le tue carte contro quelle di un rivale. Vinci e prendi una delle sue.
about_feature-relics = Scegline una su tre prima di una tappa. Cambia le regole fino a fine capitolo.
about_feature-outbreak = Una partita da zero, su una mappa dove la strada la scegli tu.
show_me = Mostrami
lesson-mana = Le carte costano mana, che si ricarica
slow_time = Tempo lento
only_in_battle = in battaglia
new_material = Nuovo materiale!
open_all = Apri tutto
claim_all = Ritira tutto

## Defeats
advice = Consiglio
advice_relic = Una reliquia ti aspetta. Sceglila prima di combattere.
advice_guns = Ti avanzano monete. Prima compra armi e fondile.
advice_upgrades = Hai le monete per le migliorie. Prima comprane qualcuna.
advice_cards = Non hai usato il mana. Gioca una carta ogni volta che puoi pagarla.
advice_spells = Hai lanciato poche magie. Sono gratis: lanciale appena sono pronte.
advice_dash = Hai usato poco lo scatto. Scatta mentre arriva un attacco, e andrà a vuoto.
advice_bring = Metti nel mazzo la carta { $means }. È efficace contro: { $foe }.
advice_study = Il nemico più dannoso: { $n }. Leggi come batterlo.
hurt_fort = Danni subiti dal forte
hurt_you = Cosa ti ha tolto vite

## The Daily, replays and records
date = { $day } { $month ->
    [1] gen
    [2] feb
    [3] mar
    [4] apr
    [5] mag
    [6] giu
    [7] lug
    [8] ago
    [9] set
    [10] ott
    [11] nov
   *[12] dic
} { $year }
twist_of_day = Variante di oggi: { $n }
streak = Serie: { $n ->
    [one] { $n } giorno
   *[other] { $n } giorni
}
about_streak = Fai { $kills } punti e ottieni { $pay }. Ogni { $days } giorni: { $more }. Un giorno saltato è perdonato.
daily_needs = Un giorno conta, e dà premi, da { $n } { $n ->
    [one] punto
   *[other] punti
} in su.
daily_summary = Sfida del giorno di Fusehold, { $date }
    Punti: { $kills } in { $time }
share = Invia
end_run = Termina
ask_end = Terminare ora la partita? Vale il punteggio attuale.
replay = Replay
watch_again = Rivedi
challenge = Battilo
challenge_won = Hai battuto il replay!
challenge_lost = Il replay resiste
your_score = Tu: { $kills } in { $time }
their_score = Replay: { $kills } in { $time }
copy_replay = Copia per un amico
paste_replay = Incolla replay di un amico
replay_copied = Copiato. Il tuo amico deve incollarlo in Replay.
notice_no_replay_code = Il testo incollato non contiene replay. Prima copia tutto il messaggio del tuo amico.
notice_two_replays = Il testo incollato contiene due replay diversi. Copiane solo uno.
notice_other_version = Questo replay è stato giocato in un'altra versione del gioco. Dovete avere la stessa.
refusal-run_waits = Prima completa o termina la partita in sospeso
trophies = Trofei
trophies_won = Vinti: { $won } su { $all }
new_trophy = Nuovo trofeo!
statistics = Statistiche
time_in_battle = Tempo in battaglia
stages_won = Tappe vinte
best_gun_level = Livello arma migliore
boxes_opened = Casse aperte
arena_waves_won = Ondate vinte in Arena
rivals_beaten = Rivali battuti
endless_best = Record in Infinita
longest_streak = Serie di Sfide più lunga
outbreak_tiers_won = Gradi di Epidemia vinti

## The web page. Each is one line of plain text, since the page reads it without Fluent.

web-loading = Caricamento…
web-no_connection = Il download si è fermato. Controlla la connessione: il gioco continua a provare.
web-no_webgl = Il gioco richiede WebGL 2, che in questo browser manca o è disattivato. Aggiorna il browser o provane un altro.
web-bad_link = Questo link indica una battaglia che il gioco non può aprire.
web-other_tab = Ora il gioco è aperto in un'altra scheda, e i tuoi progressi l'hanno seguito.
web-close_other_tab = Un'altra scheda sta usando il tuo salvataggio. Chiudila, e il gioco partirà qui.
web-stopped = Il gioco si è fermato per un errore. Ricarica per riprendere dall'ultimo salvataggio.
web-ask_for_code = Incolla qui il codice o scegli un file.
web-copy_by_hand = Il browser non ha permesso al gioco di copiare questo testo. Copialo da qui.
web-play = Gioca qui
web-reload = Ricarica
web-paste = Incolla
web-choose_file = Scegli un file
web-open = Apri
web-cancel = Annulla
web-done = Fatto
