## Battle

stage = Étape { $n }
range = Exercice
room_and_wave = Salle { $room } · Vague { $wave }
enemies_left = Reste { $n }
kills = { $n ->
    [one] { $n } vaincu
   *[other] { $n } vaincus
}
per_second = +{ $n }/s
xp = XP
buy = ACHAT
undo = Annul.
super = SUPER
next_card = Suiv.
new_enemy = Nouveau : { $n }
new_gun = Arme inédite !
gun_name = { $gun } { $material }
banner-mini_boss = Mini-boss !
banner-swarm = Nuée !
banner-boss = Boss !
banner-stalled = La peste fait rage !
banner-next_room = Salle suiv.
mage_upgrade-faster_attacks = Niveau sup. : attaque plus vite
mage_upgrade-more_damage = Niveau sup. : dégâts +1

## Teaching, in eight words at most

lesson-fuse = Glisse une arme sur sa jumelle
lesson-buy = Touche pour acheter une arme. Maintiens pour enchaîner
lesson-aim = Maintiens un ennemi pour le viser
lesson-ray = Touche pour lancer le Rayon
lesson-cards = Glisse une carte sur le terrain
lesson-upgrades = Renforce toutes tes armes
lesson-barrier = Touche pour dresser une Barrière
lesson-arena = Entre dans l'Arène, épée au poing
lesson-walk = Glisse ici pour marcher
lesson-swing = Touche ou maintiens pour frapper
lesson-dash = Touche pour esquiver d'une ruée
lesson-door = Passe la porte du butin de ton choix
lesson-turret = Touche pour invoquer une Tourelle
lesson-items = Touche un objet pour l'utiliser
lesson-tasks = Finis des quêtes pour gagner des boîtes
lesson-boxes = Ouvre tes boîtes
lesson-boosts = Les boosts arrivent au Bazar
lesson-endless = Combien de temps tiendras-tu ?
lesson-super = Touche pour frapper tous les ennemis
lesson-trap = Touche le baril pour le faire sauter
lesson-call = Appelle la vague et gagne du mana
lesson-pin = Maintiens une arme voisine pour l'épingler

## Refusals

refusal-no_coins = Pas assez de pièces
refusal-no_diamonds = Pas assez de diamants
refusal-no_mana = Pas assez de mana
refusal-none_left = Tu n'en as plus
refusal-grid_full = Grille pleine : fusionne ou vends
refusal-last_gun = Il te faut au moins une arme
refusal-too_small = Arme de base : trop petite pour être scindée
refusal-nothing_to_sell = Glisse une arme ici pour la vendre
refusal-nothing_to_restore = Aucune ancienne partie à rétablir
refusal-not_ready = Pas encore prêt
refusal-not_found = Encore à découvrir
refusal-locked = Encore verrouillé
refusal-few_stars = Gagne plus d'étoiles dans ce chapitre
refusal-outside_zone = Déploie de ton côté du terrain
refusal-at_top = Déjà au niveau max
refusal-not_now = Pas maintenant

## Pause and results

paused = Pause
resume = Continuer
restart = Relancer
leave = Sortir
cancel = Annuler
ask_restart = Reprendre ce combat depuis le début ?
ask_retreat = Quitter cette étape ? Tu gardes tes armes et tes pièces.
victory = Victoire !
defeat = Défaite
run_over = Terminé
defeat_note = Le fort est tombé, mais tu gardes tes armes et tes pièces.
waves_won = { $n ->
    [one] { $n } vague gagnée
   *[other] { $n } vagues gagnées
}
next_star = Dégâts subis par le fort : { $taken }. Prochaine étoile : { $n } ou moins
new_best = Record !
damage_dealt = Dégâts infligés
unlocked = Tu débloques { $n }
next_stage = Étape suiv.
play_again = Rejouer
try_again = Réessayer
source-guns = Armes
source-mage = Mage
source-cards = Cartes
source-items = Objets
source-super = Super
source-sword = Épée
feature-ray = le Rayon
feature-cards = les cartes
feature-upgrades = l'Atelier
feature-barrier = la Barrière
feature-arena = l'Arène
feature-turret = la Tourelle
feature-items = les objets
feature-tasks = les quêtes et les boîtes
feature-boosts = les boosts
feature-endless = l'Infini et le Défi
feature-super = le Super

## The mage

mage_level = Niveau { $n } !
fresh_start = Nouveau départ
pick_element = Donne un élément à un sort.
pick_afresh = Le mage repart de zéro. Choisis un élément offert.
pick_to_replace = Tes sorts sont pleins. Change un élément, ou passe.
pick_hint = Touche un choix pour voir son effet.
confirm = Valider
skip = Passer
new_mix = Combo inédit !
mix_bonus = +{ $n } % de dégâts magiques, pour de bon
spell-ray = Rayon
spell-barrier = Barrière
spell-turret = Tourelle
element-fire = Feu
element-ice = Glace
element-wind = Vent
about_element-fire = Brûle pendant { $seconds } s. Dégâts par seconde : { $rate }.
about_element-ice = { $percent ->
    [100] Gèle pendant { $seconds } s.
   *[other] Ralentit de { $percent } % pendant { $seconds } s.
}
about_element-wind = Repousse de { $distance } pas.
mix-steam = Vapeur
about_mix-steam = Laisse un nuage où les ennemis attaquent moins vite.
mix-wildfire = Incendie
about_mix-wildfire = La brûlure gagne les voisins.
mix-blizzard = Blizzard
about_mix-blizzard = Ralentit aussi les voisins.
mix-blue_flame = Flamme bleue
about_mix-blue_flame = Les ennemis en feu ne peuvent pas se soigner.
mix-deep_frost = Grand gel
about_mix-deep_frost = Les ennemis ralentis perdent leur blindage.
mix-tornado = Tornade
about_mix-tornado = Un ennemi repoussé blesse ceux qu'il heurte.
mix-white_flame = Flamme blanche
about_mix-white_flame = Les ennemis qui meurent en feu explosent.
mix-ice_age = Glaciation
about_mix-ice_age = Les ennemis qui meurent gelés éclatent et gèlent leurs voisins.
mix-cyclone = Cyclone
about_mix-cyclone = Un vortex attire les autres là où la cible retombe.
mix-scalding_steam = Vapeur brûlante
about_mix-scalding_steam = Laisse un nuage qui brûle quiconque y entre.
mix-firestorm = Orage de feu
about_mix-firestorm = Des braises pleuvent autour de la cible.
mix-searing_ice = Gel cuisant
about_mix-searing_ice = Inflige un pic de dégâts à la fin du ralentissement.
mix-freezing_blizzard = Blizzard glacial
about_mix-freezing_blizzard = Laisse au sol une glace qui ralentit.
mix-flaming_hurricane = Ouragan de flammes
about_mix-flaming_hurricane = Un tourbillon de feu avance en s'éloignant du mage.
mix-frozen_tempest = Tempête gelée
about_mix-frozen_tempest = Des éclats jaillissent de la cible en éventail.
mix-elemental_storm = Orage élémentaire
about_mix-elemental_storm = La foudre porte les trois éléments à trois autres ennemis.

## Cards. Their numbers come from the content.

card-bear_berserker = Ours berserk
about_card-bear_berserker = Un costaud qui combat au sol. Sous { $health } % de santé, il enrage : il court et frappe { $percent } % plus vite.
card-frost_ranger = Archère du gel
about_card-frost_ranger = Vise au sol et dans les airs. Ses flèches ralentissent marche et attaques de { $percent } % pendant { $seconds } s.
card-winged_demon = Démon ailé
about_card-winged_demon = Vole, et combat au sol et dans les airs. Il charge les ennemis lointains : dégâts x{ $times } sur ce premier coup.
card-catapult = Catapulte
about_card-catapult = Jette des rocs sur les groupes au sol, de { $min } à { $max } pas de distance. S'use avec le temps.
card-fire_catapult = Lance-magma
about_card-fire_catapult = Jette du magma sur les groupes au sol, qui brûlent pendant { $seconds } s. S'use avec le temps.
card-thunder_cloud = Orage
about_card-thunder_cloud = Foudroie les ennemis d'une zone, au sol et dans les airs, et les étourdit pendant { $seconds } s.
card-curse_doll = Pantin maudit
about_card-curse_doll = Les ennemis d'une zone subissent { $percent } % de dégâts en plus, de toute source, pendant { $seconds } s.
card-poison_cloud = Nuage toxique
about_card-poison_cloud = Empoisonne une large zone pendant { $lasts } s, en ignorant le blindage. Les structures n'en subissent que { $percent } %.
card-hailstorm = Grêle
about_card-hailstorm = Il grêle pendant { $lasts } s. Chaque grêlon blesse, et ralentit marche et attaques de { $percent } % pendant { $seconds } s.
card-rat_pack = Les Rats
about_card-rat_pack = { $count } { $count ->
    [one] petit mordeur
   *[other] petits mordeurs
}. Ils submergent qui ne frappe qu'un ennemi à la fois.
card-pike_squad = Piquiers
about_card-pike_squad = { $count } { $count ->
    [one] piquier
   *[other] piquiers
} à grande allonge. Dégâts doublés contre tout ce qui charge.
card-bat_flock = Roussettes
about_card-bat_flock = { $count } { $count ->
    [one] chauve-souris rapide
   *[other] chauves-souris rapides
}, hors d'atteinte de ce qui ne frappe qu'au sol.
card-bomber = Grenadier
about_card-bomber = Lance des bombes qui touchent des groupes entiers au sol.
card-shield_maiden = Valkyrie
about_card-shield_maiden = Les ennemis proches doivent l'attaquer. Sa bulle encaisse { $hits ->
    [one] le premier coup, même très lourd.
   *[other] les { $hits } premiers coups, même très lourds.
}
card-shade = Ombre
about_card-shade = Voilée : visée en dernier, elle subit moitié moins de dégâts. Bondit sur les tireurs : dégâts x{ $times }.
card-boar_rider = Monte-goret
about_card-boar_rider = Un pillard rapide qui saute la rivière et charge structures et boss.
card-harpooner = Harponneur
about_card-harpooner = Un lourd harpon à la fois, au sol ou dans les airs. Cloue un volant au sol pendant { $seconds } s.
card-plague_doctor = Médecin de peste
about_card-plague_doctor = Soigne les troupes proches et dissipe leurs poisons, malédictions et ralentissements.
card-storm_mage = Foudroyeur
about_card-storm_mage = Sa foudre rebondit de sa cible sur deux autres, au sol et dans les airs.
card-bomb_balloon = Ballon à bombes
about_card-bomb_balloon = Un pillard volant aux bombes très lourdes. Il en lâche une dernière en tombant.
card-stone_golem = Golem de roc
about_card-stone_golem = Un pillard énorme et lent. Envoie les autres derrière lui pendant qu'il encaisse.
card-flak_nest = Nid de DCA
about_card-flak_nest = Ses obus éclatent parmi les volants, jamais au sol. S'use avec le temps.
card-ballista = Baliste
about_card-ballista = Ses dégâts montent à x{ $times } sur une même cible. Étourdie, ou sur une autre cible, elle repart de zéro.
card-barracks = Caserne
about_card-barracks = Envoie un piquier toutes les { $every } s. S'use avec le temps.
card-mana_well = Puits à mana
about_card-mana_well = Donne 1 mana toutes les { $every } s, soit plus que son coût s'il reste debout.
card-flare = Fusée
about_card-flare = Tombe où tu veux. Un instant, elle dévoile les ennemis proches et attire leurs attaques.
card-rolling_log = Rondin
about_card-rolling_log = Roule droit devant, blessant et repoussant tous les ennemis au sol sur son passage.
card-gale = Bise
about_card-gale = Entasse les ennemis d'une large zone : une explosion fera le reste.
card-tar_pit = Goudron
about_card-tar_pit = Ralentit les ennemis au sol de { $percent } % pendant { $lasts } s et les ébouillante un peu. Un ennemi en feu l'embrase.
card-meteor = Météore
about_card-meteor = Un coup énorme sur une petite zone, { $delay } s après le lancer.

## Guns

gun-pistol = Pistolet
gun-rifle = Fusil
gun-machine_gun = Mitrailleuse
gun-sniper = Fusil sniper
gun-shotgun = Tromblon
gun-smg = Mitraillette
material-scrap = de récup
material-steel = d'acier
material-gold = d'or
material-crystal = de cristal
material-magma = de magma
material-star = stellaire
upgrade-power = Force
upgrade-speed = Cadence
upgrade-income = Revenu
upgrade_note = Niveau { $level } : +{ $now } %
upgrade_next = +{ $now } % { ICON("next") } +{ $next } %
top_level = Max

## Stages

briefing = Briefing
fight = Combat !
hard = Ardu
about_hard = Des ennemis plus coriaces, qui suivent le niveau de tes armes. Sans reliques. Une médaille à la clé.
stage_on_hard = Étape { $n } · Ardu
medal_won = Gagné en Ardu !
first_win = À la première victoire
stars = Étoiles
goal_win = Gagne
goal_damage = Subis { $n } { $n ->
    [one] dégât
   *[other] dégâts
} ou moins
next_star_goal = Prochaine étoile : { $n }
call_wave = Appelle la vague suivante et gagne du mana
stage_name-first_light = Au petit jour
stage_name-quick_feet = À toutes jambes
stage_name-many_from_one = Un pour tous
stage_name-powder_day = Jour de poudre
stage_name-heavy_steps = À pas lourds
stage_name-over_the_hedge = Saut de haies
stage_name-soap_and_spit = Bave et savon
stage_name-shell_road = Route des coques
stage_name-the_last_cart = Le dernier chariot
stage_name-a_crown_of_goo = Couronne de glu
stage_name-eyes_in_the_reeds = L'œil des roseaux
stage_name-wings_over_water = Des ailes sur l'eau
stage_name-house_call = Visite à domicile
stage_name-thick_skins = Durs à cuire
stage_name-a_mind_of_its_own = Forte tête
stage_name-short_fuses = Mèches courtes
stage_name-leapfrog = Saute-crapaud
stage_name-moonless = Sans lune
stage_name-false_lights = Lueurs trompeuses
stage_name-three_mouths = Trois gueules
stage_name-shield_wall = Levée de boucliers
stage_name-over_the_dunes = Par-delà les dunes
stage_name-three_nests = Trois nids
stage_name-under_the_sand = Sous le sable
stage_name-riddle_of_the_sands = L'énigme des sables
stage_name-downhill = En roue libre
stage_name-pickpockets = Vol à la tire
stage_name-the_old_breach = La vieille brèche
stage_name-war_drums = Tambour battant
stage_name-belly_up = Les fers en l'air
stage_name-rime_and_reason = Givre et raison
stage_name-thin_ice = Terrain glissant
stage_name-polar_night = Nuit polaire
stage_name-special_delivery = Colis express
stage_name-eye_of_the_storm = L'œil du cyclone
stage_name-cold_hands = Mains froides
stage_name-avalanche = Avalanche
stage_name-the_long_crack = La grande faille
stage_name-hall_of_mirrors = Galerie des glaces
stage_name-deep_freeze = Froid de canard
stage_name-powder_run = Traînée de poudre
stage_name-tremors = Secousses
stage_name-playing_with_fire = Jouer avec le feu
stage_name-from_the_ashes = Né des cendres
stage_name-hammer_and_tongs = Marteau en tête
stage_name-slag_heap = Le terril
stage_name-ore_cart = Le wagonnet
stage_name-lodestone = Pierre d'aimant
stage_name-ash_fall = Pluie de cendres
stage_name-boiling_point = Ça va bouillir
stage_name-double_trouble = Double peine
stage_name-the_nursery = La pouponnière
stage_name-dead_air = Silence radio
stage_name-last_barrels = Derniers barils
stage_name-strings_attached = Grosses ficelles
stage_name-copycats = Les copieurs
stage_name-gnawed_walls = Murs rongés
stage_name-quick_learners = Les bons élèves
stage_name-all_of_them = Au grand complet
stage_name-queens_chamber = La chambre de la Reine
terrain-hedges = Haies
about_terrain-hedges = Les marcheurs se massent aux trouées. Les volants passent.
terrain-pools = Mares
about_terrain-pools = Elles ralentissent qui y patauge et soignent les ennemis. { ICON("ice") } La Glace en fige une.
terrain-sandstorm = Simoun
about_terrain-sandstorm = Le sable va et vient, et voile les ennemis. { ICON("wind") } Le Vent le dissipe.
terrain-ice = Glace
about_terrain-ice = Les marcheurs accélèrent. Pousse-les : ils glissent dans les crevasses.
terrain-vents = Geysers
about_terrain-vents = Le Rayon ou une carte de sort déclenche un geyser qui rougeoie.
terrain-creep = Mucus
about_terrain-creep = Il s'étend et blinde les marcheurs. { ICON("fire") } Le Feu le fait reculer.
twist-kegs = Barils
about_twist-kegs = Touche un baril pour le faire sauter. Attends la foule !
twist-conveyor = Convoyeur
about_twist-conveyor = Les cartes arrivent une à une et ne coûtent pas de mana.
twist-caravan = Caravane
about_twist-caravan = Un chariot traverse le terrain. Protège-le.
twist-night = Nuit
about_twist-night = Dans le noir, tous les ennemis sont voilés.
twist-nests = Nids
about_twist-nests = Chaque nid envoie les vagues de sa voie. Maintiens-en un pour le détruire.
twist-cracked_wall = Mur fissuré
about_twist-cracked_wall = Trois cases tirent deux fois moins vite. Elles changent à chaque vague.
goal-kegs = Prends { $n } { $n ->
    [one] ennemi
   *[other] ennemis
} dans les explosions
goal-conveyor = Bats { $n } { $n ->
    [one] ennemi
   *[other] ennemis
} avec des cartes
goal-caravan = Le chariot survit
goal-night = Bats { $n } { $n ->
    [one] ennemi
   *[other] ennemis
} dans le noir
goal-nests = Détruis { $n } { $n ->
    [one] nid
   *[other] nids
}
goal-cracked_wall = Finis { $n } { $n ->
    [one] vague
   *[other] vagues
} avec ta meilleure arme hors des fissures

## Traits and knacks

trait-armoured = Blindé
about_trait-armoured = Les tirs ricochent.
trait-bubble = Bulle
about_trait-bubble = Absorbe bien des coups.
trait-fast = Vif
about_trait-fast = Esquive, sauf s'il est ralenti.
trait-flying = Volant
about_trait-flying = Survole tout.
trait-molten = Ardent
about_trait-molten = Entre en éruption, sauf ralenti de moitié.
trait-regenerating = Régénérant
about_trait-regenerating = Se soigne sans cesse.
trait-shielded = Escorté
about_trait-shielded = Son escorte encaisse. Maintiens un garde pour le viser.
trait-swarm = Nuée
about_trait-swarm = Minuscules et très nombreux.
trait-veiled = Voilé
about_trait-veiled = Subit moitié moins de dégâts, sauf si tu le vises.
trait-warded = Runique
about_trait-warded = Le mage le blesse moitié moins.
knack-spot = Guet
about_knack-spot = Guet : révèle les Voilés.
knack-flak = DCA
about_knack-flak = DCA : plume les Volants.
knack-suppress = Entrave
about_knack-suppress = Entrave : ralentit les Vifs et les Ardents.
knack-puncture = Perçage
about_knack-puncture = Perçage : transperce les Blindés.
knack-scatter = Gerbe
about_knack-scatter = Gerbe : arrose une Nuée.
knack-shred = Hachis
about_knack-shred = Hachis : crève les Bulles et bloque les soins.
fort_starts_at = Le fort démarre à { $n }
fort_recovers = Les dégâts restent. Réparation de { $n } % avant chaque étape.
also_brings = Amène aussi
beaten_by = Utilise : { $n }
split = SCINDER
let_go_to_pin = Lâche pour épingler
let_go_to_unpin = Lâche pour détacher
hint_link = Contre « { $n } » : mets-la près de ta meilleure arme pour lui prêter ce talent
hint_split = Contre « { $n } » : lâche-la sur Achat pour la scinder et avoir la bonne arme

## Enemies

unit-virus = Virus
about_unit-virus = Marche jusqu'au fort et le mord.
unit-virusling = Virusseau
about_unit-virusling = Petit, rapide et jamais seul.
unit-speeder = Bolide
about_unit-speeder = Ultra rapide. Esquive les tirs, sauf s'il est ralenti.
unit-splitter = Gigogne
about_unit-splitter = Éclate en virus plus petits à sa mort.
unit-healer = Revigo
about_unit-healer = Se soigne tout seul. Achève-le vite.
unit-drifter = Planeur
about_unit-drifter = Survole les barrières et les troupes au sol.
unit-spitter = Cracheur
about_unit-spitter = S'arrête et crache de loin.
unit-shell = Coque
about_unit-shell = Les tirs ricochent. Perce-la, brûle-la ou empoisonne-la.
unit-mother = Mère
about_unit-mother = Reste en retrait et pond. Maintiens pour la viser.
unit-spore_tower = Tour à spores
about_unit-spore_tower = Prend racine et jette des spores sur le fort.
unit-treasure_box = Boîte à trésor
about_unit-treasure_box = Vaincue, elle lâche une boîte à objets.
unit-gnat = Mite
about_unit-gnat = Arrive par douzaines, à tire-d'aile.
unit-blister = Cloque
about_unit-blister = Sa bulle absorbe les coups, même les plus forts.
unit-hopper = Sauteur
about_unit-hopper = Saute le premier obstacle, sauf s'il est ralenti.
unit-lurker = Rôdeur
about_unit-lurker = Les armes l'ignorent. Vise-le ou brûle-le.
unit-medic = Toubib
about_unit-medic = Soigne ses voisins. Vise-le en premier.
unit-leech = Sangsue
about_unit-leech = Se gave de tout ce que tu mets sur sa route.
unit-bloater = Bouffi
about_unit-bloater = Éclate sur amis et ennemis. Crève-le tôt !
unit-toad = Crapaud
about_unit-toad = Gobe une troupe et ne la rend qu'à sa mort.
unit-wisp = Lueur
about_unit-wisp = Vole, et se voit à peine.
unit-bulwark = Rempart
about_unit-bulwark = Blinde ceux qui le suivent. Le Rayon le traverse.
unit-mortar = Mortier
about_unit-mortar = Te pilonne, hors de portée. Vise-le.
unit-burrower = Fouisseur
about_unit-burrower = Voilé et vif, jusqu'aux abords du mur.
unit-roller = Rouleur
about_unit-roller = Il accélère. Repousse-le ou étourdis-le pour le stopper.
unit-thief = Voleur
about_unit-thief = Il file avec 3 mana. Tue-le pour les récupérer.
unit-drummer = Tambour
about_unit-drummer = Accélère ses voisins. Vise-le en premier.
unit-rimeback = Dos-givré
about_unit-rimeback = Le Feu fait fondre son blindage, un instant.
unit-skater = Patineur
about_unit-skater = Il zigzague d'une voie à l'autre. Ralentis-le.
unit-carrier = Porteur
about_unit-carrier = Lâche quatre virus là où il meurt.
unit-chiller = Frigo
about_unit-chiller = Gèle une case tant qu'il vit. Déplace l'arme !
unit-snowball = Boule-neige
about_unit-snowball = Grossit en roulant. Frappe-la tôt, ou brûle-la.
unit-prism = Prisme
about_unit-prism = Arrête le Rayon et distribue des bulles.
unit-sapper = Sapeur
about_unit-sapper = Explose sur la première chose qu'il croise.
unit-cinder = Tison
about_unit-cinder = Brûler ne fait que l'accélérer. Utilise la Glace.
unit-phoenix = Phénix
about_unit-phoenix = Il laisse un œuf. Tu as 4 secondes pour le casser.
unit-phoenix_egg = Œuf de phénix
about_unit-phoenix_egg = Éclôt en 4 secondes.
unit-slag = Scorie
about_unit-slag = Se divise en deux moitiés blindées.
unit-slag_half = Mini-scorie
about_unit-slag_half = Petite, mais toujours blindée.
unit-magnet = Aimant
about_unit-magnet = Attire les tirs qui passent près de lui.
unit-twin = Jumeau
about_unit-twin = Revient, sauf si son jumeau tombe dans les 3 secondes.
unit-nullifier = Annuleur
about_unit-nullifier = Protège ses voisins contre le mage.
unit-mimic = Mime
about_unit-mimic = Il copie la dernière troupe que tu as jouée.
unit-adaptor = Mutant
about_unit-adaptor = Ce qui l'a le plus blessé lui fait moitié moins mal.
unit-slime_half = Demi-gluant
about_unit-slime_half = Tue une moitié avant qu'elles se rejoignent !
unit-slime_tyrant = Tyran gluant
about_unit-slime_tyrant = Les moitiés sont réunies. Rien ne le ralentit.
unit-hydra_head = Tête d'hydre
about_unit-hydra_head = Elle renaît, sauf si elle est brûlée ou hachée.
unit-boss_virus = Virus géant
about_unit-boss_virus = Garde le doigt dessus pour stopper sa frappe.
unit-link_boss = Cerveau
about_unit-link_boss = Ses neurones le protègent. Vise-les d'abord.
unit-link_node = Neurone
about_unit-link_node = Protège son boss. Maintiens pour le viser.
unit-slime_king = Roi gluant
about_unit-slime_king = Se coupe en deux. Tue une moitié avant leurs retrouvailles.
unit-bog_hydra = Hydre de vase
about_unit-bog_hydra = Ses têtes la protègent, et repoussent.
unit-dune_scarab = Scarabée géant
about_unit-dune_scarab = Bloque sa charge avec une troupe : il se retourne.
unit-frost_maw = Croc-de-gel
about_unit-frost_maw = Il gèle la rangée marquée. Déplace tes armes !
unit-magma_brute = Brute de magma
about_unit-magma_brute = Impossible à pousser. Éruption, sauf ralentie de moitié.
unit-plague_queen = Reine Peste
about_unit-plague_queen = Casse ses œufs. Blessée, elle prend les traits de ce qui éclôt.
unit-queen_egg = Œuf royal
about_unit-queen_egg = Son badge montre ce qui va éclore.
unit-mirage_sphinx = Sphinx mirage
about_unit-mirage_sphinx = Deux des trois sont des leurres. Guet II les dissipe.
unit-sphinx_decoy = Mirage
about_unit-sphinx_decoy = Te fait gaspiller tes tirs tant qu'il n'est pas repéré.
unit-storm_roc = Rokh d'orage
about_unit-storm_roc = Dur à blesser en vol. La DCA ou une poussée le cloue au sol.
unit-forge_tyrant = Tyran forgeron
about_unit-forge_tyrant = Brise ses enclumes, ou il s'en fera une armure.
unit-forge_anvil = Enclume
about_unit-forge_anvil = Blinde les sbires. Maintiens pour la viser.
unit-worn_anvil = Enclume-écu
about_unit-worn_anvil = Elle encaisse à la place du Tyran.
unit-puppeteer = Tire-ficelle
about_unit-puppeteer = Te vole ta troupe la plus chère, et en sort grandi.
unit-nest = Nid
about_unit-nest = Quand il tombe, les vagues de sa voie cessent.
unit-orc = Orc
about_unit-orc = Il approche et cogne. Recule, puis frappe.
unit-skeleton = Squelette
about_unit-skeleton = Garde ses distances et lance des os.
unit-chort = Diable
about_unit-chort = Il fonce tout droit. Écarte-toi.
unit-shield_orc = Orc à pavois
about_unit-shield_orc = Projette-le d'un coup centré pour briser sa garde.
unit-bomb_imp = Pétardier
about_unit-bomb_imp = Envoie-le valser. Sa bombe blesse aussi ses amis.
unit-shaman = Chaman
about_unit-shaman = Il soigne les autres depuis l'arrière. Commence par lui.
unit-archer = Archer
about_unit-archer = Il tire à travers la salle. Sors de sa ligne.
unit-orc_brute = Brute
about_unit-orc_brute = Piétine tout autour. Seul un coup centré la fait bouger.
unit-wraith = Spectre
about_unit-wraith = Surgit dans ton dos. Retourne-toi et frappe.
unit-big_demon = Grand démon
about_unit-big_demon = Cogne, et trace une croix de feu. Blessé, il brûle aussi entre les branches.
unit-bone_lich = Liche d'os
about_unit-bone_lich = Lance des crânes et s'éclipse. Blessée, elle balaie la salle de trois rayons.
unit-ogre_chief = Chef ogre
about_unit-ogre_chief = Fauche, piétine et charge. Blessé, il fauche aussi derrière lui.

## Places

place-meadow = Verte prairie
place-swamp = Marais noir
place-desert = Dunes brûlées
place-glacier = Glacier mordant
place-volcano = Pic Cendré
place-hive = La Ruche
place-dungeon = Les Cachots
place-crypt = La Crypte
place-grove = Bosquet dévasté
place-ice_cave = Antre gelé
place-forge = La Forge
place-throne = Salle du trône

## Home

home = Menu
continue = Continuer
play = Jouer
done = Fini
ok = OK
upgrades = Atelier
deck = Deck
shop = Bazar
tasks = Quêtes
boxes = Boîtes
boosts = Boosts
grimoire = Grimoire
arena = Arène
endless = Infini
daily = Défi
replays = Replays
settings = Réglages
welcome_back = Te revoilà !
away_note = Pendant { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
}, tes armes ont gagné { $rate } { $rate ->
    [one] pièce
   *[other] pièces
} par seconde, soit { $share } % de leur revenu au combat. Cela dure { $most } { $most ->
    [one] heure
   *[other] heures
} au plus.
collect = Récolter

## Deck and Grimoire

in_battle = Au combat
in_reserve = En réserve
level = Nv { $n }
level_up = Améliorer
card_level = Niveau { $level }. Dégâts et santé : +{ $gain } % par niveau.
swap_for = L'emmener au combat à la place de :
mixes = Combos
bestiary = Bestiaire
mixes_found = { $found } sur { $all } : +{ $bonus } % de dégâts magiques
enemies_met = { $found } { $found ->
    [one] rencontré
   *[other] rencontrés
} sur { $all }

## Shop, boxes and tasks

coins = Pièces
diamonds = Diamants
card_copies = Doublons
minutes = { $n } min
item-air_support = Appui aérien
about_item-air_support = Largue une caisse sur l'ennemi. Touche-la pour te ravitailler.
item-free_fire = Tir libre
about_item-free_fire = Une super-arme, pendant { $n } s.
item-split_second = Tir éclair
about_item-split_second = Les armes tirent bien plus vite pendant { $n } s.
boost-double_profit = Double profit
about_boost-double_profit = Revenu des armes x{ $n } pendant { $minutes } min de combat.
boost-multi_gold = Pactole x{ $n }
about_boost-multi_gold = Toutes les pièces x{ $n } pendant { $minutes } min de combat.
boost-auto_merge = Fusion auto
about_boost-auto_merge = Fusionne tes armes jumelles pendant { $minutes } min de combat.
about_hours = Reçois { ICON("coin") }{ $coins } tout de suite ({ $hours } h d'absence).
about_box = À utiliser dans Boîtes.
box-item = Boîte objet
box-task = Boîte quête
box-lucky = Boîte chance
box-draw = Loterie
open = Ouvrir
spin = Jouer
odds = Taux
claim = Prendre
tasks_today = Du jour
tasks_lasting = Durables
tasks_renew = Nouvelles quêtes dans { $hours } h { $minutes } min
task-kill = Bats { $n } { $n ->
    [one] ennemi
   *[other] ennemis
}
task-kill_boss = { $n ->
    [one] Bats un boss
   *[other] Bats { $n } boss
}
task-kill_elite = Bats { $n } mini-boss
task-fuse = Fusionne des armes { $n } fois
task-buy_gun = Achète { $n } { $n ->
    [one] arme
   *[other] armes
}
task-upgrade = Achète { $n } { $n ->
    [one] amélioration
   *[other] améliorations
}
task-win_stage = Gagne { $n } { $n ->
    [one] étape
   *[other] étapes
}
task-win_three_stars = { $n ->
    [one] Gagne avec trois étoiles
   *[other] Gagne { $n } fois avec trois étoiles
}
task-cast_spell = Lance { $n } { $n ->
    [one] sort
   *[other] sorts
}
task-pick_element = Choisis { $n } { $n ->
    [one] élément
   *[other] éléments
}
task-play_card = Joue { $n } { $n ->
    [one] carte
   *[other] cartes
}
task-use_item = Utilise { $n } { $n ->
    [one] objet
   *[other] objets
}
task-use_super = Utilise le Super { $n } fois
task-open_box = Ouvre { $n } { $n ->
    [one] boîte
   *[other] boîtes
}
task-clear_wave = Gagne { $n } { $n ->
    [one] vague
   *[other] vagues
} dans l'Arène
task-endless_kill = Bats { $n } { $n ->
    [one] ennemi
   *[other] ennemis
} en mode Infini
task-find_mix = Trouve { $n } { $n ->
    [one] combo
   *[other] combos
}
task-clear_stage = Termine l'étape { $n }
task-own_gun_level = Crée une arme de niveau { $n }

## Arena, Endless, Daily and replays

about_arena = Six salles et dix vies. Un coup centré projette l'ennemi : vise un mur, des pics ou une fosse.
about_endless = Une grille neuve, un mage tout frais et une peste sans fin. Chaque ennemi vaincu vaut un point.
earlier_daily = { $n ->
    [one] Défi d'hier
   *[other] Défi d'il y a { $n } jours
}
finish_run = Finir : { $n }
about_daily = La partie du jour en mode Infini : mêmes vagues et même deck pour tout le monde.
best_time = Meilleur temps : { $n }
best_waves = Record : { $won } { $won ->
    [one] vague
   *[other] vagues
} sur { $all }
best_kills = Record : { $n }
sword-apprentice = Épée courte
sword-knight = Lame du preux
sword-cleaver = Couperet
sword-sunblade = Héliolame
about_sword-apprentice = Rapide et équilibrée.
about_sword-knight = Frappe hors de portée d'un orc.
about_sword-cleaver = Lent, mais il assomme, et même ses bords projettent.
about_sword-sunblade = Courte et très rapide. Elle brûle.
sword_figures =
    Dégâts { $damage } · Allonge { $reach }
    Coups/s { $swings } · Impact { $tip } à { $centre }
door_element = Un élément
leads_to = Vers : { $n }
hazards = La salle
blasts = Explosions
space_key = Espace
arena_health = Tous, sauf les boss, ont { $n } % de santé en plus.
arena_tier-crowds = Les vagues sont plus longues.
arena_tier-keen = Les ennemis marchent et frappent plus vite.
arena_tier-roused = Les boss démarrent en seconde phase.
arena_tier-cruel = Les coups ennemis ôtent deux vies.
arena_tier-frenzied = Plus d'ennemis, et leur cadence fait plus que doubler.
no_replays = Termine un combat pour le revoir ici.
the_end = Fin
replay_other_terms = Non comparable : ce replay marque { $n }, mais dans d'autres conditions que le jeu actuel.
not_comparable = Non comparable
replay_too_heavy = Ce replay exige bien plus qu'un vrai combat : il a été arrêté.
replay_verified = Replay vérifié. Son score de { $n } est authentique.
replay_diverged = Ce replay ne mène pas au résultat enregistré.
scenario_over = Le scénario est terminé.

## Settings

setting-music = Musique
setting-effects = Effets
setting-haptics = Vibration
setting-left_handed = Mode gaucher
setting-shake = Secousses
setting-turning = Pivoter vers l'ennemi proche
setting-flashes = Flashs
setting-damage_numbers = Dégâts chiffrés
setting-battery_saver = Éco. de batterie
setting-high_frame_rate = Plus de 60 images/s
language_name = Français
decimal_mark = ,
percent = { $n } %
list_separator = ,{" "}
# The digits that each step of a large number stands for: 3, or 4 where numbers go by ten thousands.
large_number_digits = 3
# The suffix of each step, with a space between them. A _ is written as a no-break space, as in 1,5_Mio.
large_number_suffixes = _k _M _Md _Bn _Bd _Tn _Td _Qa _Qad _Qi
language = Langue
options = Options
your_save = Sauvegarde
about_game = Infos
text_size = Texte
text_size-normal = Normal
text_size-large = Grand
text_size-largest = Maxi
export = Copier code
export_file = Exporter
import = Importer
reset = Effacer
restore = Rétablir
privacy = Vie privée
licences = Licences
credits = Crédits
report = Signaler un problème
version = Version { $n }
exported = Ta sauvegarde est dans le presse-papiers
exported_without_battles = Copié, sans tes combats en cours. « Exporter » les garde aussi.
imported = Sauvegarde importée
restored = Ton ancienne partie est rétablie
ask_import = Remplacer ta progression par la sauvegarde du presse-papiers ? Si c'est un fichier, ouvre-le d'abord et copie son texte.
ask_import_in_browser = Remplacer ta progression par une autre sauvegarde ? Colle ensuite son code ou choisis son fichier.
ask_reset = Effacer ta progression et repartir de l'étape 1 ?
ask_restore = Revenir à ta partie d'avant le dernier effacement ou import ? Étapes gagnées : { $stages }. Diamants : { $diamonds }.
credits_text = Jeu, graphismes et son par l'équipe de Fusehold, sous licence MIT ou Apache 2.0.

    Réalisé avec Rust, Bevy et Kira.

    Les polices sont sous licence SIL Open Font License. La page Licences cite leurs auteurs.

## Notices

notice = Info
notice_restored = Ta dernière sauvegarde était abîmée : la précédente a été ouverte.
notice_lost = Ta sauvegarde était abîmée et n'a pas pu être ouverte. Une copie est conservée, et une nouvelle partie commence.
notice_newer = Ta sauvegarde vient d'une version plus récente. Elle est intacte, et rien ne sera sauvegardé avant la mise à jour du jeu.
notice_unreadable = Ta sauvegarde est illisible pour l'instant. Elle est intacte, et rien ne sera sauvegardé cette fois.
notice_in_use = Une autre copie du jeu utilise cette sauvegarde : rien ne sera sauvegardé ici.
notice_not_saved = Sauvegarde impossible. Tu peux continuer à jouer, le jeu réessaiera.
notice_disk_full = Sauvegarde impossible. Libère de l'espace : tu peux continuer à jouer, le jeu réessaiera.
notice_no_storage = Ce navigateur empêche le jeu de stocker quoi que ce soit : ta progression disparaîtra avec cet onglet. Autorise les données du site, ou exporte ta sauvegarde dans Réglages avant de partir.
notice_no_spare = Ta progression est sauvegardée, mais sa copie de secours n'a pas pu être écrite.
notice_no_replay = Le replay de ce combat n'a pas pu être conservé.
notice_not_replaced = Impossible de garder une copie de ta partie : rien n'a changé.
notice_dropped = Un morceau illisible de cette sauvegarde a été écarté. Le reste est intact, et l'original n'a pas été effacé.
notice_not_imported = Ce que tu as collé n'est pas une sauvegarde complète. Copie tout son code et réessaie. Rien n'a changé.
notice_other_rules = Ce combat suit d'anciennes règles : impossible de l'afficher ou de le vérifier.
notice_written = Le fichier a été écrit ici :
notice_failed = Ça n'a pas marché.

## Testers

tester = Menu de test
tester_note = Cette sauvegarde est à part. La tienne ne risque rien.
unlock_all = Tout ouvrir
frame_times = Temps/image
benchmark = Benchmark
back_to_my_save = Ma partie
jump_to_stage = Aller à l'étape
frame_report = Images : médiane { $median } ms, 99e centile { $slow } ms

## What a long press says of an icon

icon-air_support = { item-air_support }
icon-ammo = Rechargement
icon-arena = { arena }
icon-arrow_up = Niveau supérieur prêt
icon-auto_merge = { boost-auto_merge }
icon-back = Retour
icon-battery = { setting-battery_saver }
icon-cards = { source-cards }
icon-check = Choisi ou terminé
icon-clock = Temps
icon-close = Désactivé ou interdit
icon-coin = { coins }
icon-crown = Mini-boss
icon-daily = { daily }
icon-deck = { deck }
icon-double_profit = { boost-double_profit }
icon-draw = { box-draw }
icon-endless = { endless }
icon-export = Partager
icon-fire = { element-fire }
icon-flash = { setting-flashes }
icon-free_fire = { item-free_fire }
icon-frozen = Gelé
icon-cracked = Fissure : demi-cadence
icon-story = { story }
icon-gear = { settings }
icon-gem = { diamonds }
icon-grimoire = { grimoire }
icon-guns = { source-guns }
icon-hand = Touche ici
icon-haptics = { setting-haptics }
icon-hard = Ardu
icon-horn = Vague suivante
icon-medal = Médaille du mode Ardu
icon-medal_empty = Médaille à gagner
icon-pin = Épinglée
icon-split = Scinder
icon-heart = Une vie
icon-heart_empty = Une vie perdue
icon-home = { home }
icon-ice = { element-ice }
icon-import = { import }
icon-income = Pièces gagnées par seconde
icon-info = En savoir plus
icon-item_box = { box-item }
icon-item_box_open = { box-item }
icon-language = Langue
icon-left_hand = { setting-left_handed }
icon-lock = Verrouillé
icon-lucky_box = { box-lucky }
icon-lucky_box_open = { box-lucky }
icon-mage = { source-mage }
icon-mana = Le mana, coût des cartes
icon-map = Plan des étapes
icon-multi_gold = Plus de pièces
icon-music = { setting-music }
icon-next = Suivant
icon-numbers = { setting-damage_numbers }
icon-pause = Pause
icon-play = { play }
icon-power = { upgrade-power }
icon-replay = { replays }
icon-report = { report }
icon-restart = { restart }
icon-shake = { setting-shake }
icon-turn = { setting-turning }
icon-shield = Santé du fort
icon-shop = { shop }
icon-skull = { defeat }
icon-sound = { setting-effects }
icon-speed = { upgrade-speed }
icon-split_second = { item-split_second }
icon-star = Étoile gagnée
icon-star_empty = Étoile à gagner
icon-task_box = { box-task }
icon-task_box_open = { box-task }
icon-tasks = { tasks }
icon-trash = Vendre une arme
icon-trophy = { victory }
icon-undo = { undo }
icon-upgrade = { upgrades }
icon-wind = { element-wind }
battle_speed = Vitesse du jeu
boss_health = Santé du boss
enemies_to_come = Ennemis restants
watch = Voir

## The story

story = Récit
after_stage = Après l'étape { $n }
scene-opening = L'allumeur de lanternes
scene-the_thread = Le fil
scene-out_of_the_swamp = Hors du marais
scene-the_last_drop = La dernière goutte
scene-a_cold_night = Une nuit glaciale
scene-the_hive = Au bout du fil
scene-ending = Le retour
story-lamps = Falot devait seulement veiller sur les lanternes, et sur sa pâquerette.
story-plague = Puis la peste arriva, et la garnison s'en alla.
story-idea = Les armes, elles, étaient restées. Falot eut une idée.
story-thread = Un fil violet partait de la couronne du roi. Quelqu'un tenait l'autre bout.
story-soaked = Falot était trempé jusqu'à la barbe. La pâquerette, elle, était aux anges.
story-water = Il ne restait qu'une goutte. Il n'hésita pas.
story-shelter = Son chapeau tint chaud à la pâquerette. L'ours, de lui-même, en fit autant pour Falot.
story-ridge = Tous les fils menaient ici. Pour une fois, personne ne s'enfuit.
story-fall = La Reine tomba, et dix mille fils se détendirent.
story-daisy = Il l'avait portée tout ce chemin. L'endroit semblait fait pour elle.
story-home = Ce soir-là, Falot alluma les lanternes. On lui donna un coup de main.
your_campaign = Ta campagne
medals = Médailles
enemies_defeated = Ennemis vaincus
bosses_defeated = Boss vaincus
guns_fused = Fusions
spells_cast = Sorts lancés
cards_played = Cartes jouées
what_next = Et ensuite ?
next_hard = Chaque étape a sa médaille.
next_endless = Tous les lieux, tous les boss.
next_daily = Une partie par jour.
next_arena = Falot prend l'épée.

## The Duel

beats = Bat
loses_to = Craint
duel = Duel
duel_deck = Deck Duel
duel_deck_note = En duel, toutes les cartes sont de niveau 1.
duel_numbers = Au niveau 1, en duel
draw = Égalité
face_to_face = Face à face
about_face_to_face = Pose le téléphone entre vous deux. Chacun choisit un deck de son côté.
near_wins = Bleu gagne !
far_wins = Rouge gagne !
rematch = Revanche
rivals = Rivaux
next_rival = Rival suivant
league_locked = Remporte la ligue précédente pour ouvrir celle-ci.
league_opened = La { $n } est ouverte !
new_card = Carte inédite
preset = Deck { $n }
to_be_won = À gagner
won_from_rival = Bats { $n } en Duel pour gagner cette carte.
won_from_stage = Termine l'étape { $n } pour gagner cette carte.
their_deck = Son deck
your_deck = Ton deck
prize = Gain : { $n }
change_deck = Autre deck
by_weakest_tower = La tour la plus faible a perdu.
ask_forfeit = Quitter ce duel ? Il compte comme perdu, mais ne te coûte rien.
figure = { $n }
stat_health = Santé
stat_health_here = Santé dans ce combat
stat_damage = Dégâts
stat_every = Secondes/coup
stat_range = Portée
stat_speed = Vitesse
stat_radius = Zone
stat_lasts = Durée, en secondes
hits_ground = Ne frappe qu'au sol
hits_air = Ne frappe que les volants
hits_both = Frappe au sol et dans les airs
hits_strongholds = Pillard : ne frappe que structures et boss
feature-duel = le Duel
icon-duel = Duel
icon-tower = Tours prises
icon-two_players = Face à face
banner-double_mana = Double mana !
banner-sudden_death = Mort subite !
lesson-duel = Affronte un rival et gagne une carte
lesson-march = Pour attaquer, glisse une troupe vers un pont
lesson-defend = Défends-toi près de ta tour, elle t'aidera
lesson-bombard = Les sorts portent partout. Vise une troupe
league-straw = Ligue de paille
league-timber = Ligue de bois
league-iron = Ligue de fer
league-silver = Ligue d'argent
league-gold = Ligue d'or
league-crystal = Ligue de cristal
style-push = Assaut
style-cycle = Raids éclair
style-siege = Siège
style-air = Air
style-bait = Nuées
style-counter = Contre
about_style-push = Aime économiser pour un seul grand assaut.
about_style-cycle = Te harcèle sans cesse de pillards pas chers.
about_style-siege = Pilonne tes tours depuis l'autre rive.
about_style-air = Survole la rivière, et tes troupes au sol.
about_style-bait = A plus de nuées que tu n'as de sorts.
about_style-counter = Défend, puis attaque avec les survivants.

## Its rivals

rival-pip = Pépin
rival_greets-pip = À toi ! Les oies et moi, on ne fait que rendre les coups de bec.
rival_wins-pip = Oh ! C'était moi ? On rejoue, tu y étais presque.
rival_loses-pip = Bien joué ! Même l'oie le dit. Si, si, elle a cacardé.
rival-barnaby = Barnabé
rival_greets-barnaby = Je cultive une citrouille par an. Attends qu'elle roule.
rival_wins-barnaby = Lente à mûrir, dure à stopper. Un peu de tarte ?
rival_loses-barnaby = Quelle courge je fais ! Bah, soupe pour tout le monde.
rival-tansy = Tisane
rival_greets-tansy = Vite, vite ! Des petits, plein, à gauche, à droite !
rival_wins-tansy = Déjà fini ? Euh, belle course ! Encore ? Encore !
rival_loses-tansy = J'ai juste fermé l'œil un instant. C'est de famille.
rival-old_moss = Père Lichen
rival_greets-old_moss = Je reste là, jeune pousse. Mes catapultes font les visites.
rival_wins-old_moss = Trois cents ans, et je n'ai pas encore eu à me lever.
rival_loses-old_moss = Ça me scie ! Remarque, j'étais déjà une souche.
rival-wren = Linotte
rival_greets-wren = Chez moi, tout a des ailes ou une ficelle. Lève le nez !
rival_wins-wren = Tu as vu ce looping ? Après, c'est toi qui tiens la ficelle.
rival_loses-wren = Encore dans un arbre. Joli tir ! Tu as une échelle ?
rival-hob = Marmiton
rival_greets-hob = Juste quelques souris. Allez, gaspille un sort dessus.
rival_wins-hob = Et ça, c'étaient les petites. Tu restes dîner ?
rival_loses-hob = Tu as flairé le coup ! Bon, je fais la vaisselle.
rival-marta = Marthe
rival_greets-marta = Je laisse lever, mon chou. Puis je sors toute la fournée.
rival_wins-marta = Cuit à point ! Prends une brioche, tu l'as méritée.
rival_loses-marta = À plat comme une crêpe. Par chance, j'aime les crêpes.
rival-flick = Noisette
rival_greets-flick = Les glands, c'est pas cher et j'en ai plein. Attrape !
rival_wins-flick = Une noix à la fois. Pas mal, pour un plan à la noix.
rival_loses-flick = J'ai enterré un meilleur plan quelque part. Mais où ?
rival-gudrun = Gudrun
rival_greets-gudrun = D'abord le barrage, puis la catapulte. Puis tu te baisses.
rival_wins-gudrun = Gare dessous ! T'en fais pas, je t'aide à rebâtir.
rival_loses-gudrun = Beau travail. Je n'ai plus qu'à ronger mon frein.
rival-sorrel = Goupil
rival_greets-sorrel = Après toi, j'insiste. J'excelle dans la réplique.
rival_wins-sorrel = Jolie botte. Je n'ai fait que te la rendre.
rival_loses-sorrel = Plus renard que moi ! Pas un mot aux poules.
rival-kestrel = Faucon
rival_greets-kestrel = Escadrille, on grimpe ! Joli mur. On se passera de la porte.
rival_wins-kestrel = Posés en douceur. Tête haute, cadet : on était là-haut.
rival_loses-kestrel = J'y laisse des plumes, pas l'honneur. Je te salue !
rival-nettle = Ortie
rival_greets-nettle = Chasse mes abeilles, trésor. Ce sont les suivantes qui piquent.
rival_wins-nettle = Tout dépensé sur le premier essaim ? Tiens, du miel.
rival_loses-nettle = Ouille, ça pique. Alors c'est ça que ça fait !
rival-brock = Terrier
rival_greets-brock = Quand c'est calme, c'est que je charge le gros wagon.
rival_wins-brock = Pas de freins, ce wagon. Tu as bien tenu le choc.
rival_loses-brock = J'ai creusé mon propre trou. Un beau, en plus.
rival-zia = Zia
rival_greets-zia = Courrier ! De petits colis, à la chaîne. Signe ici !
rival_wins-zia = C'était le dernier colis. Demain, même heure ?
rival_loses-zia = Retour à l'envoyeur ! Et plus vite que moi.
rival-sir_tam = Sire Tam
rival_greets-sir_tam = Toque à ma carapace, noble cœur. Je répondrai. Un jour.
rival_wins-sir_tam = Ma charge a débuté mardi. Merci d'avoir attendu.
rival_loses-sir_tam = Je me rends ! Détourne les yeux : ma retraite sera longue.
rival-ottoline = Loutrine
rival_greets-ottoline = Jetez l'ancre, gardez les catapultes, et gare à mon thé.
rival_wins-ottoline = Belle bordée, et pas une goutte renversée. Une tasse ?
rival_loses-ottoline = Coulée ! Quelle chance que je flotte.
rival-vesper = Vesper
rival_greets-vesper = Bonsoir. Toute ma famille va te tomber dessus.
rival_wins-vesper = Une nuit renversante. Reviens donc traîner par ici.
rival_loses-vesper = La tête en bas, ça ressemble à une victoire.
rival-quill = Plume
rival_greets-quill = Use tes sorts sur ma préface. L'intrigue vient après.
rival_wins-quill = Coup de théâtre ! Courage : la suite parle de toi.
rival_loses-quill = Piquante leçon. Et je m'y connais en piquants.
rival-dune = Dune
rival_greets-dune = Je garde chaque goutte. Puis toute la caravane déboule.
rival_wins-dune = La route est longue. Assieds-toi, il y a de l'ombre pour deux.
rival_loses-dune = Moi qui avais la bosse du duel ! Joliment joué.
rival-yuki = Yuki
rival_greets-yuki = Lance ce que tu veux. Tout revient en boules de neige.
rival_wins-yuki = Chut, ce n'est que de la neige. Ton printemps viendra.
rival_loses-yuki = Quel jeu chaleureux. Tu me fais fondre.
rival-ember = Baron Braise
rival_greets-ember = Une étincelle par-ci, une par-là. Tu éteins assez vite ?
rival_wins-ember = Vlouf ! Pardon pour les sourcils. Ça repousse.
rival_loses-ember = Éteint, moi ? À peine. Tu as fait des étincelles !
rival-cog = Rouage
rival_greets-cog = Catapultes armées. Gardes postés. Politesse : bonjour.
rival_wins-cog = Résultat conforme. Affection pour toi : imprévue.
rival_loses-cog = Erreur : défaite. Seconde erreur : j'ai aimé.
rival-aurel = Aurèle
rival_greets-aurel = Nous surgissons du soleil, ailes d'or au vent. Plisse les yeux.
rival_wins-aurel = Aucune honte. J'éblouis tout le monde.
rival_loses-aurel = Même le soleil se couche. Était-ce splendide, au moins ?
rival-mirelle = Mirelle
rival_greets-mirelle = De si jolis petits poissons. Ils valent bien un sort, non ?
rival_wins-mirelle = Ça mord, mon cœur ! Mais je relâche toujours mes prises.
rival_loses-mirelle = Pas une touche ! Tu files entre mes mailles.
rival-granite = Granit
rival_greets-granite = Rien. Rien. Rien. Puis, avalanche.
rival_wins-granite = Tu as tenu bon. Tenir, ça me connaît.
rival_loses-granite = Tu as remué une montagne. Je suis... remué.
rival-tempo = Tempo
rival_greets-tempo = Notes brèves, pas de pause, toujours plus vite. Presto !
rival_wins-tempo = Bravo ! Tu n'avais qu'un demi-temps de retard.
rival_loses-tempo = Tu m'as volé mon final ! Bis, j'exige un bis !
rival-bastia = Bastide
rival_greets-bastia = J'apporte mon château. Les catapultes sont fournies avec.
rival_wins-bastia = Un vaillant siège, mon petit. Je ne l'oublierai jamais.
rival_loses-bastia = La brique descellée ! Je savais que j'oubliais quelque chose.
rival-nimbus = Nimbus
rival_greets-nimbus = Météo du jour : des ailes, puis encore des ailes.
rival_wins-nimbus = Une simple averse. Tiens, garde l'arc-en-ciel.
rival_loses-nimbus = Alors c'est ça, le sol. Charmant ! Tu viens souvent ici ?
rival-masque = Masque
rival_greets-masque = Le piège, c'est cette foule ou la suivante ? Tente ton sort.
rival_wins-masque = Le sort qu'il te fallait ? Tu l'as joué au premier acte.
rival_loses-masque = Bas le masque ! Et dessous, figure-toi, un sourire.
rival-regent = Le Régent
rival_greets-regent = Sors ton meilleur coup. Je te le rendrai, avec les intérêts.
rival_wins-regent = Pas aujourd'hui. Mais je te garde la couronne au chaud.
rival_loses-regent = Enfin ! Prends la couronne. Elle coinçait dans mes bois.

## Relics and the Outbreak

relics = Reliques
relics_found = { $found } { $found ->
    [one] trouvée
   *[other] trouvées
} sur { $all }
choose_relic = Choisis une relique
for_chapter = Elle est à toi jusqu'à la fin du chapitre.
relics_owed = Tu en as { $n } à choisir
for_run = Elle est à toi jusqu'à la fin de la partie.
take = Choisir
later = Après
works_with = Marche avec
nothing_uses_it = Tu n'as encore rien qui marche avec elle.
can_evolve = Elle évolue si un sort a le bon combo.
evolves_with = Le combo { $n } la fait évoluer.
new_evolution = Évolution !
hint = Indice
outbreak = Épidémie
outbreak_stage = Épidémie { $n }
about_outbreak = Compose un deck, choisis ta route et bats le dernier boss. Tu pars de rien, sans seconde chance.
tier = Palier { $n }
tier_health = Les ennemis ont { $n } % de santé en plus.
first_tier = Une victoire ouvre le palier suivant, qui ajoute une épreuve.
paste_code = Coller code
tap_to_choose = Touche pour choisir
choose_card = Choisis une carte
choose_discard = Cède une carte
give_up_card = Céder
most_ahead = Traits fréquents sur ce plan
go = Go
abandon = Renoncer
ask_abandon = Renoncer à cette partie ? Elle compte comme perdue.
outbreak_won = Épidémie vaincue !
new_run = Rejouer
copy_summary = Copier le bilan
about_code = Un ami qui colle ce code aura le même plan et les mêmes offres.
run_summary = Épidémie Fusehold, palier { $tier } : { $won } { $won ->
    [one] étape
   *[other] étapes
} sur { $all } en { $time }
summary_copied = Copié. Envoie-le à un ami.
notice_no_code = Ce que tu as collé ne contient aucun code de partie. Copies-en un, comme OUTBREAK-0-123456, et réessaie.
notice_two_codes = Ce que tu as collé contient les codes de plusieurs parties. N'en copie qu'un.
notice_tier_locked = Cette partie est d'un palier que tu n'as pas encore ouvert.
feature-relics = les reliques
feature-outbreak = l'Épidémie
icon-relic = Relique
icon-outbreak = { outbreak }
icon-rest = Repos
icon-evolution = Évolution
lesson-outbreak = Affronte l'Épidémie avec ta seule ruse
family-grid = Grille
family-mage = Mage
family-cards = Cartes
family-bargain = Pacte
family-arena = Arène
spoil-relic = une relique
about_spoil-relic = Tu choisis une relique parmi plusieurs.
spoil-card = une carte
about_spoil-card = Une carte de niveau { $card } remplace l'une des tiennes.
spoil-rest = du repos
about_spoil-rest = Le fort est remis à neuf, et chaque carte gagne { $rest } { $rest ->
    [one] niveau.
   *[other] niveaux.
}
spoil-element = un élément
about_spoil-element = Le mage en choisit un de plus.
spoil-forge = une forge
about_spoil-forge = Les armes gagnent { $forge } { $forge ->
    [one] niveau
   *[other] niveaux
} de { upgrade-power } et de { upgrade-speed }.
hardship-two_traits = Les mini-boss gagnent deux traits.
hardship-cracked_slot = Une case est fissurée à chaque vague.
hardship-overlap = Les vagues arrivent plus tôt et se chevauchent.
hardship-no_mana = Tu commences chaque étape sans mana.
hardship-twists = Chaque étape a une variante.
hardship-small_offers = Chaque offre a un choix de moins.
hardship-roused_bosses = Les boss démarrent en seconde phase.
hardship-forced_bargain = Ta première relique est un pacte.
hardship-two_terrains = Des haies envahissent chaque terrain.
hardship-two_bosses = La dernière étape a deux boss.
relic-crossbrace = Croisillon
about_relic-crossbrace = Les armes prêtent aussi leur talent en diagonale.
relic-long_rail = Long rail
about_relic-long_rail = Les armes prêtent à toute leur rangée, au rang II, mais ni au-dessus ni au-dessous.
relic-hot_forge = Forge vive
about_relic-hot_forge = Une fusion fait partir du mur une onde de choc.
relic-heirloom = Héritage
about_relic-heirloom = Une arme fusionnée garde et prête le talent de ses parents, au rang II, pendant { $n1 } s.
relic-full_house = Quinte
about_relic-full_house = Avec cinq types d'armes sur la grille, chaque vague donne { $n1 } mana.
relic-lone_wolf = Solitaire
about_relic-lone_wolf = Une arme sans voisine a son talent au rang II et inflige { $p2 } % de dégâts en plus.
relic-last_round = Balle ultime
about_relic-last_round = Le dernier tir d'un chargeur porte les éléments du Rayon.
relic-bucket_line = Relais
about_relic-bucket_line = Quand une arme recharge, ses voisines tirent { $p1 } % plus vite.
relic-forked_ray = Rayon fourchu
about_relic-forked_ray = À sa première victime, le Rayon lance deux branches de plus.
relic-afterglow = Rémanence
about_relic-afterglow = Le Rayon frappe de nouveau peu après, { $p1 } % moins fort.
relic-glass_wall = Mur de verre
about_relic-glass_wall = Une Barrière brisée explose.
relic-mirror_wall = Mur miroir
about_relic-mirror_wall = La Barrière renvoie chaque coup, et les tirs bien plus fort.
relic-apprentice = Apprenti
about_relic-apprentice = La Tourelle tire avec les talents de ta meilleure arme et inflige { $p2 } % de dégâts en plus.
relic-thermal_shock = Choc thermique
about_relic-thermal_shock = Un ennemi à la fois ralenti et en feu perd son blindage pendant { $n1 } s.
relic-anvil = Enclume
about_relic-anvil = Un ennemi poussé contre un obstacle ou un autre ennemi est étourdi pendant { $n1 } s.
relic-purist = Puriste
about_relic-purist = Un sort aux éléments tous identiques se recharge { $p1 } % plus vite.
relic-encore = Rappel
about_relic-encore = Une carte de sort sur { $n1 } frappe de nouveau, bien plus fort.
relic-bone_tithe = Dîme des os
about_relic-bone_tithe = Une troupe qui tombe rend { $n1 } mana.
relic-masonry = Ciment
about_relic-masonry = Les bâtiments durent { $n1 } fois plus longtemps.
relic-banner = Fanion
about_relic-banner = Tes troupes frappent avec les éléments de la Barrière.
relic-contagion = Contagion
about_relic-contagion = Quand un ennemi maudit meurt, la malédiction passe à deux autres.
relic-overflow = Trop-plein
about_relic-overflow = Chaque point de mana en trop ôte { $n1 } s à la recharge de tes sorts.
relic-vanguard = Pionnier
about_relic-vanguard = Déployer une troupe ou un bâtiment étourdit les ennemis proches pendant { $n1 } s.
relic-pauper = Gueux
about_relic-pauper = Les cartes à 3 mana ou moins infligent { $p1 } % de dégâts en plus.
relic-glass_keep = Fort de verre
about_relic-glass_keep = Tu infliges { $p1 } % de dégâts en plus, mais le fort en subit { $p2 } % de plus.
relic-blood_mana = Mana de sang
about_relic-blood_mana = Joue tes cartes même sans mana : chaque point coûte { $n1 } de santé au fort.
relic-silence = Silence
about_relic-silence = Le mana met { $p2 } % de temps en moins à revenir, mais le mage ne tire plus.
relic-tunnel_vision = Œillères
about_relic-tunnel_vision = Les armes infligent { $p1 } % de dégâts en plus à l'ennemi que tu vises, et { $p2 } % en moins aux autres.
relic-bounty = Prime
about_relic-bounty = Prends tout de suite { $n2 } { $n2 ->
    [one] relique
   *[other] reliques
} de plus, mais il viendra plus de mini-boss.
relic-narrow_hand = Petite main
about_relic-narrow_hand = Chaque carte coûte { $n2 } de moins, mais tu en as une de moins en main.
relic-scrapper = Ferraille
about_relic-scrapper = Une arme vendue est lancée comme une bombe, sans rachat possible.
relic-slow_fuse = Mèche lente
about_relic-slow_fuse = Les chargeurs sont { $n2 } fois plus grands et finissent { $p3 } % plus fort, mais recharger prend { $p1 } % de temps en plus.
relic-bowling = Bowling
about_relic-bowling = Un ennemi projeté blesse et étourdit ceux qu'il croise.
relic-riposte = Riposte
about_relic-riposte = Un coup centré renvoie les tirs et inflige { $p1 } % de dégâts en plus à un ennemi qui arme son attaque.
relic-cinder_step = Pas de braise
about_relic-cinder_step = Une ruée laisse un feu qui brûle et ralentit.
relic-spellblade = Magelame
about_relic-spellblade = Un coup centré porte les éléments du Rayon.
relic-quake = Séisme
about_relic-quake = Un ennemi projeté contre un mur étourdit ses voisins pendant { $n1 } s.
relic-second_wind = Second souffle
about_relic-second_wind = Tu peux enchaîner deux ruées.
relic-reaper = Faux
about_relic-reaper = Les coups non centrés infligent { $p1 } % de dégâts en plus et étourdissent.
relic-momentum = Élan
about_relic-momentum = Juste après une ruée, un coup gagne { $n1 } d'impact et inflige { $p2 } % de dégâts en plus.
relic-glacier_fall = Chute de sérac
about_relic-glacier_fall = L'explosion de la Barrière gèle toute sa voie pendant { $n1 } s.
evolution_hint-glacier_fall = Quand le verre se brise au plus profond du froid, le froid se répand.
relic-storm_tree = Arbre-foudre
about_relic-storm_tree = La foudre se ramifie du Rayon vers une douzaine d'ennemis et les étourdit.
evolution_hint-storm_tree = Nourrie des trois éléments, une branche fourchue devient un arbre.
relic-supernova = Supernova
about_relic-supernova = Une fusion embrase tout le terrain.
evolution_hint-supernova = Ne nourris une forge que de feu, jusqu'à la chauffer à blanc.
relic-maelstrom = Maelström
about_relic-maelstrom = Le Rayon lève un grand tourbillon qui entrechoque les ennemis.
evolution_hint-maelstrom = Nul vent ne soulève une enclume. Trois, peut-être.
relic-fire_rain = Pluie de feu
about_relic-fire_rain = Des météores tombent sur les ennemis de tête après chaque Rayon.
evolution_hint-fire_rain = Une lueur qui s'attarde, deux flammes et un vent : puis regarde le ciel.
relic-winter_host = Armée d'hiver
about_relic-winter_host = Les troupes arrivent derrière une salve de glace qui ralentit.
evolution_hint-winter_host = Hisse un drapeau par double vent, et laisse-le geler.

## Trophies
trophy-untouched = Pas une éraflure
about_trophy-untouched = Gagne l'étape { $n1 } ou au-delà sans dégâts au fort.
trophy-untouched_boss = Impeccable
about_trophy-untouched_boss = Bats un boss de l'étape { $n1 } ou au-delà sans dégâts au fort.
trophy-last_stone = La dernière pierre
about_trophy-last_stone = Gagne une étape avec un fort à { $n1 } de santé ou moins.
trophy-impatient = Au suivant !
about_trophy-impatient = Appelle { $n1 } { $n1 ->
    [one] vague
   *[other] vagues
} en avance dans une étape, et gagne.
trophy-demolition = Démolition
about_trophy-demolition = Fais sauter { $n1 } { $n1 ->
    [one] baril
   *[other] barils
} dans une étape, et gagne.
trophy-heckler = Rabat-joie
about_trophy-heckler = Interromps { $n1 } { $n1 ->
    [one] attaque
   *[other] attaques
} dans une étape, et gagne.
trophy-gunner = Les mains vides
about_trophy-gunner = Gagne l'étape { $n1 } ou au-delà sans infliger de dégâts par les cartes.
trophy-archmage = Archimage
about_trophy-archmage = Gagne l'étape { $n1 } ou au-delà avec { $n2 } % des dégâts infligés par le mage.
trophy-general = Général
about_trophy-general = Gagne l'étape { $n1 } ou au-delà avec { $n2 } % des dégâts infligés par les cartes.
trophy-full_rack = Panoplie
about_trophy-full_rack = Gagne une étape avec { $n1 } { $n1 ->
    [one] type d'arme
   *[other] types d'armes
} sur la grille.
trophy-one_gun = Une seule suffit
about_trophy-one_gun = Gagne l'étape { $n1 } ou au-delà avec une seule arme sur la grille.
trophy-alchemist = Alchimiste
about_trophy-alchemist = Gagne une étape avec un combo sur chacun des { $n1 } sorts.
trophy-evolved = Du nouveau
about_trophy-evolved = Gagne une étape avec une relique évoluée.
trophy-ascetic = Voyager léger
about_trophy-ascetic = Bats un boss de l'étape { $n1 } ou au-delà sans relique.
trophy-hard = Sans répit
about_trophy-hard = Gagne l'étape { $n1 } ou au-delà en mode Ardu.
trophy-hard_boss = Tueur de géants
about_trophy-hard_boss = Bats un boss de l'étape { $n1 } ou au-delà en mode Ardu.
trophy-hard_clean = La bonne réponse
about_trophy-hard_clean = Gagne l'étape { $n1 } ou au-delà en mode Ardu en subissant { $n2 } { $n2 ->
    [one] dégât
   *[other] dégâts
} ou moins.
trophy-regicide = Régicide
about_trophy-regicide = Gagne l'étape { $n1 } en mode Ardu.
trophy-gladiator = Gladiateur
about_trophy-gladiator = Remporte l'Arène.
trophy-flawless = Pied léger
about_trophy-flawless = Remporte l'Arène en perdant { $n1 } { $n1 ->
    [one] vie
   *[other] vies
} ou moins.
trophy-last_life = D'un cheveu
about_trophy-last_life = Remporte l'Arène sur ta dernière vie.
trophy-wrecker = Casse-briques
about_trophy-wrecker = Projette { $n1 } fois des ennemis contre un mur en une partie, et gagne.
trophy-steadfast = Pied ferme
about_trophy-steadfast = Remporte l'Arène sans ruée.
trophy-swordsman = Lame seule
about_trophy-swordsman = Remporte l'Arène sans lancer de sort.
trophy-return_to_sender = Retour à l'envoyeur
about_trophy-return_to_sender = Renvoie { $n1 } { $n1 ->
    [one] tir
   *[other] tirs
} en une partie, et gagne.
trophy-sprinter = Sprinteur
about_trophy-sprinter = Remporte l'Arène en { $n1 } { $n1 ->
    [one] seconde
   *[other] secondes
} ou moins.
trophy-veteran = Vétéran
about_trophy-veteran = Remporte l'Arène au palier { $n1 } ou plus.
trophy-champion = Champion
about_trophy-champion = Remporte l'Arène au palier { $n1 }.
trophy-shutout = Jeu blanc
about_trophy-shutout = Bats un rival de ligue { $n1 } ou plus avec toutes tes tours debout.
trophy-blitz = Blitz
about_trophy-blitz = Bats un rival en { $n1 } { $n1 ->
    [one] seconde
   *[other] secondes
} ou moins.
trophy-comeback = Remontada
about_trophy-comeback = Bats un rival après avoir perdu { $n1 } de tes tours.
trophy-thrifty = Économe
about_trophy-thrifty = Bats un rival de ligue { $n1 } ou plus en jouant { $n2 } { $n2 ->
    [one] carte
   *[other] cartes
} ou moins.
trophy-duellist = Duelliste
about_trophy-duellist = Bats un rival de ligue { $n1 }.
trophy-cured = Endiguée
about_trophy-cured = Triomphe d'une Épidémie.
trophy-collector = Antiquaire
about_trophy-collector = Triomphe d'une Épidémie avec { $n1 } { $n1 ->
    [one] relique.
   *[other] reliques.
}
trophy-field_doctor = Urgentiste
about_trophy-field_doctor = Triomphe d'une Épidémie au palier { $n1 } ou plus.
trophy-eradicated = Éradiquée
about_trophy-eradicated = Triomphe d'une Épidémie au palier { $n1 }.
trophy-long_night = La longue nuit
about_trophy-long_night = Tiens { $n1 } { $n1 ->
    [one] seconde
   *[other] secondes
} en mode Infini ou Défi.
trophy-thousand = Dans le mille
about_trophy-thousand = Atteins un score de { $n1 } en mode Infini ou Défi.
trophy-twice_evolved = Coup double
about_trophy-twice_evolved = Détiens { $n1 } { $n1 ->
    [one] relique évoluée
   *[other] reliques évoluées
} en mode Infini ou Défi.

## Pages and figures
change = { $name } : { $before } { ICON("next") } { $after }
arsenal = Arsenal
guns = Armes
knacks = Talents
magic = Le mage
supplies = Matériel
foes = Ennemis
dash = Ruée
about_dash = Rien ne peut te toucher pendant une ruée.
rank_one = Rang I
rank_two = Rang II
about_lending = Une arme a son talent et ceux de ses voisines. Deux fois le même talent, c'est le rang II.
with_upgrades = Avec tes améliorations.
magic_grows = Valeurs de l'étape 1. La magie grandit avec les étapes et le niveau du mage.
enemies_grow = Valeurs de base. Elles montent au fil des étapes, des salles et des paliers.
boosts_wait = Le temps d'un boost ne s'écoule qu'au combat.
stat_level = Niveau
stat_sustained = Dégâts/s
stat_shots = Tirs par seconde
stat_magazine = Chargeur
stat_reload = Recharge, en secondes
stat_income = Pièces/s
stat_width = Largeur
stat_cooldown = Recharge, en secondes
stat_gun_seconds = Dégâts, en secondes de tir
stat_crate_income = Pièces, en secondes de revenu
stat_crate_repair = Réparation, en %
stat_damage_times = Dégâts multipliés par
stat_speed_times = Tirs multipliés par
stat_coins_times = Pièces multipliées par
stat_fuses_every = Secondes par fusion
stat_kills_to_charge = Ennemis à vaincre
element_figure-fire = Brûlure/s
element_figure-ice = Ralenti (%)
element_figure-wind = Recul
knack_once-spot = Révèle les Voilés pendant { $n1 } s. +{ $p3 } % sur l'ennemi que tu vises.
knack_twice-spot = Révèle les Voilés et leurs voisins pendant { $n1 } s. Dégâts x{ $n2 } aux Voilés. +{ $p4 } % là où tu vises.
knack_once-flak = Dégâts x{ $n1 } aux Volants.
knack_twice-flak = Dégâts x{ $n1 } aux Volants.
knack_once-suppress = Chaque coup ralentit de { $s1 } % pendant { $n1 } s.
knack_twice-suppress = Ralentit de { $s1 } %, les Vifs de { $s2 } % et les Ardents de { $s3 } %. Dégâts x{ $n4 } à ces deux-là.
knack_once-puncture = { $s1 } % de chaque coup traverse le blindage.
knack_twice-puncture = { $s1 } % du coup traverse le blindage. Dégâts x{ $n2 } aux Blindés.
knack_once-scatter = Chaque coup inflige { $s1 } % de ses dégâts alentour.
knack_twice-scatter = Inflige { $s1 } % alentour. Dégâts x{ $n2 } à une Nuée.
knack_once-shred = Un coup compte pour { $n1 } de plus contre une Bulle et réduit la régénération de { $s2 } %.
knack_twice-shred = Un coup compte pour { $n1 } de plus contre une Bulle et bloque la régénération pendant { $n2 } s. Dégâts x{ $n3 } aux deux types.

## Unlocks and hints
about_feature-ray = Un faisceau qui frappe tous les ennemis dans l'axe du mage.
about_feature-cards = Des troupes et des sorts à glisser sur le terrain. Ils coûtent du mana, qui se recharge.
about_feature-upgrades = Dépense des pièces pour améliorer toutes tes armes, pour de bon.
about_feature-barrier = Un mur devant le mage, qui retient les ennemis.
about_feature-arena = Le mage combat seul, à l'épée, salle après salle.
about_feature-turret = Une tourelle près du mage, qui tire toute seule.
about_feature-items = De l'aide en cas de coup dur. Le Bazar en vend contre les diamants de tes victoires.
about_feature-tasks = Finis des quêtes pour gagner des boîtes. Les étoiles ouvrent désormais les coffres du plan.
about_feature-boosts = Plus de pièces, ou des fusions automatiques, pendant quelques minutes de combat.
about_feature-endless = Tiens le plus longtemps possible. Le Défi du jour est le même pour tous.
about_feature-super = Chaque ennemi vaincu charge une onde qui frappe tous les autres.
about_feature-duel = Tes cartes contre celles d'un rival. Gagne pour lui en prendre une.
about_feature-relics = Choisis-en une sur trois avant une étape. Elle change les règles jusqu'à la fin du chapitre.
about_feature-outbreak = Une partie où tu pars de rien et choisis ta route.
show_me = Voir
lesson-mana = Les cartes coûtent du mana, qui revient seul
slow_time = Ralenti
only_in_battle = en combat
new_material = Matériau inédit !
open_all = Tout ouvrir
claim_all = Tout prendre

## Defeats
advice = Essaie ça
advice_relic = Une relique t'attend. Choisis-la avant de combattre.
advice_guns = Il te reste des pièces. Achète des armes et fusionne-les d'abord.
advice_upgrades = Tu as de quoi payer des améliorations. Passe d'abord à l'Atelier.
advice_cards = Ton mana n'a pas servi. Joue une carte dès que tu peux la payer.
advice_spells = Tu as lancé peu de sorts. Ils sont gratuits : lance-les dès qu'ils sont prêts.
advice_dash = Tu as fait peu de ruées. Fais-en une quand le coup tombe : il te ratera.
advice_bring = Mets la carte { $means } dans ton deck. Elle est efficace contre ceci : { $foe }.
advice_study = Ton pire ennemi : { $n }. Découvre ses faiblesses.
hurt_fort = Ce qui a abîmé le fort
hurt_you = Ce qui t'a coûté des vies

## The Daily, replays and records
date = { $day } { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
} { $year }
twist_of_day = Variante du jour : { $n }
streak = Série : { $n ->
    [one] { $n } jour
   *[other] { $n } jours
}
about_streak = Score de { $kills } : { $pay }. { $days ->
    [one] Chaque jour
   *[other] Tous les { $days } jours
} : { $more }. Un jour manqué est pardonné.
daily_needs = Un jour compte, et rapporte, à partir d'un score de { $n }.
daily_summary = Défi Fusehold du { $date }
    Score de { $kills } en { $time }
share = Envoyer
end_run = Terminer
ask_end = Terminer cette partie maintenant ? Son score compte tel quel.
replay = Replay
watch_again = Revoir
challenge = Défier
challenge_won = Tu as battu le replay !
challenge_lost = Le replay tient bon
your_score = Toi : { $kills } en { $time }
their_score = Replay : { $kills } en { $time }
copy_replay = Copier pour un ami
paste_replay = Coller le replay d'un ami
replay_copied = Copié. Ton ami le collera dans Replays.
notice_no_replay_code = Ce que tu as collé ne contient aucun replay. Copie d'abord tout le message de ton ami.
notice_two_replays = Ce que tu as collé contient deux replays différents. N'en copie qu'un.
notice_other_version = Ce replay vient d'une autre version du jeu. Il vous faut la même à tous les deux.
refusal-run_waits = Termine d'abord ta partie en attente
trophies = Trophées
trophies_won = { $won } { $won ->
    [one] gagné
   *[other] gagnés
} sur { $all }
new_trophy = Trophée gagné !
statistics = Statistiques
time_in_battle = Temps au combat
stages_won = Étapes gagnées
best_gun_level = Niveau d'arme record
boxes_opened = Boîtes ouvertes
arena_waves_won = Vagues d'Arène gagnées
rivals_beaten = Rivaux battus
endless_best = Record en Infini
longest_streak = Meilleure série de Défis
outbreak_tiers_won = Paliers d'Épidémie gagnés

## The web page. Each is one line of plain text, since the page reads it without Fluent.

web-loading = Chargement…
web-no_connection = Le téléchargement s'est arrêté. Vérifie ta connexion : le jeu continue d'essayer.
web-no_webgl = Le jeu a besoin de WebGL 2, absent ou désactivé dans ce navigateur. Mets le navigateur à jour, ou essaies-en un autre.
web-bad_link = Ce lien mène à un combat que le jeu ne peut pas ouvrir.
web-other_tab = Le jeu est maintenant ouvert dans un autre onglet, et ta progression l'a suivi.
web-close_other_tab = Un autre onglet utilise ta sauvegarde. Ferme-le, et le jeu démarrera ici.
web-stopped = Le jeu s'est arrêté sur une erreur. Recharge la page pour reprendre à ta dernière sauvegarde.
web-ask_for_code = Colle le code ici, ou choisis un fichier.
web-copy_by_hand = Le navigateur n'a pas laissé le jeu copier ce texte. Copie-le d'ici.
web-play = Jouer ici
web-reload = Recharger
web-paste = Coller
web-choose_file = Choisir un fichier
web-open = Ouvrir
web-cancel = Annuler
web-done = Fini
