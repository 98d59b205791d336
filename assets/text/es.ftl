## Battle

stage = Fase { $n }
range = Práctica
room_and_wave = Sala { $room } · Oleada { $wave }
enemies_left = { $n ->
    [one] Queda { $n }
   *[other] Quedan { $n }
}
kills = { $n ->
    [one] { $n } baja
   *[other] { $n } bajas
}
per_second = +{ $n }/s
xp = XP
buy = COMPRA
undo = Anular
super = SÚPER
next_card = Sig.
new_enemy = Nuevo: { $n }
new_gun = ¡Arma nueva!
gun_name = { $gun } { $material }
banner-mini_boss = ¡Minijefe!
banner-swarm = ¡Horda!
banner-boss = ¡Jefe!
banner-stalled = ¡La plaga se enfurece!
banner-next_room = Otra sala
mage_upgrade-faster_attacks = Nuevo nivel: ataca más rápido
mage_upgrade-more_damage = Nuevo nivel: +1 de daño

## Teaching, in eight words at most

lesson-fuse = Arrastra un arma hasta su gemela
lesson-buy = Toca y compra un arma. Mantén para más
lesson-aim = Mantén pulsado un enemigo para apuntar
lesson-ray = Toca para lanzar el Rayo
lesson-cards = Arrastra una carta al campo
lesson-upgrades = Refuerza todas tus armas
lesson-barrier = Toca para alzar una Barrera
lesson-arena = Entra en la Arena espada en mano
lesson-walk = Arrastra aquí para caminar
lesson-swing = Toca o mantén para atacar
lesson-dash = Toca para esquivar un ataque
lesson-door = Cruza la puerta del premio que quieras
lesson-turret = Toca para invocar una Torreta
lesson-items = Toca para usar un objeto
lesson-tasks = Cumple tareas y gana cajas
lesson-boxes = Abre tus cajas
lesson-boosts = Ya hay bonos en la tienda
lesson-endless = ¿Cuánto podrás resistir?
lesson-super = Toca para golpear a todos los enemigos
lesson-trap = Toca el barril para que explote
lesson-call = Adelanta la oleada y gana maná
lesson-pin = Mantén pulsada un arma vecina para fijarla

## Refusals

refusal-no_coins = Te faltan monedas
refusal-no_diamonds = Te faltan diamantes
refusal-no_mana = Te falta maná
refusal-none_left = No quedan
refusal-grid_full = Tablero lleno: fusiona o vende
refusal-last_gun = Necesitas al menos un arma
refusal-too_small = Esta arma es demasiado pequeña para partirla
refusal-nothing_to_sell = Arrastra aquí un arma para venderla
refusal-nothing_to_restore = No hay partida anterior que recuperar
refusal-not_ready = Espera un poco
refusal-not_found = Aún por descubrir
refusal-locked = Sin desbloquear
refusal-few_stars = Gana más estrellas en este capítulo
refusal-outside_zone = Despliega en tu lado del campo
refusal-at_top = Ya está al nivel máximo
refusal-not_now = Ahora no se puede

## Pause and results

paused = Pausa
resume = Seguir
restart = Reiniciar
leave = Salir
cancel = Cancelar
ask_restart = ¿Empezar esta batalla desde el principio?
ask_retreat = ¿Salir de la fase? Conservas tus armas y monedas.
victory = ¡Victoria!
defeat = Derrota
run_over = Se acabó
defeat_note = El fuerte ha caído, pero conservas tus armas y monedas.
waves_won = { $n ->
    [one] { $n } oleada ganada
   *[other] { $n } oleadas ganadas
}
next_star = El fuerte recibió { $taken } de daño. Próxima estrella: { $n } o menos
new_best = ¡Récord!
damage_dealt = Daño causado
unlocked = Novedad: { $n }
next_stage = Próxima fase
play_again = Otra vez
try_again = Reintentar
source-guns = Armas
source-mage = Mago
source-cards = Cartas
source-items = Objetos
source-super = Súper
source-sword = Espada
feature-ray = el Rayo
feature-cards = las cartas
feature-upgrades = las mejoras
feature-barrier = la Barrera
feature-arena = la Arena
feature-turret = la Torreta
feature-items = los objetos
feature-tasks = tareas y cajas
feature-boosts = los bonos
feature-endless = Sin fin y Diario
feature-super = el Súper

## The mage

mage_level = ¡Nivel { $n }!
fresh_start = Desde cero
pick_element = Dale un elemento a un hechizo.
pick_afresh = El mago empieza de cero. Elige un elemento gratis.
pick_to_replace = Hechizos completos. Cambia un elemento o salta este paso.
pick_hint = Toca una opción para ver qué hace.
confirm = Confirmar
skip = Saltar
new_mix = ¡Mezcla nueva!
mix_bonus = +{ $n }% de daño mágico, para siempre
spell-ray = Rayo
spell-barrier = Barrera
spell-turret = Torreta
element-fire = Fuego
element-ice = Hielo
element-wind = Viento
about_element-fire = Quema durante { $seconds } s, con { $rate } de daño por segundo.
about_element-ice = { $percent ->
    [100] Congela durante { $seconds } s.
   *[other] Frena un { $percent }% durante { $seconds } s.
}
about_element-wind = Empuja { $distance ->
    [one] { $distance } paso.
   *[other] { $distance } pasos.
}
mix-steam = Vapor
about_mix-steam = Deja una nube en la que los enemigos atacan más despacio.
mix-wildfire = Incendio
about_mix-wildfire = Las llamas saltan a los vecinos.
mix-blizzard = Ventisca
about_mix-blizzard = También frena a los vecinos.
mix-blue_flame = Llama azul
about_mix-blue_flame = Los enemigos en llamas no pueden curarse.
mix-deep_frost = Frío intenso
about_mix-deep_frost = Los enemigos frenados pierden el blindaje.
mix-tornado = Tornado
about_mix-tornado = Un enemigo empujado daña a quienes golpea.
mix-white_flame = Llama blanca
about_mix-white_flame = Los enemigos que mueren en llamas explotan.
mix-ice_age = Glaciación
about_mix-ice_age = Los enemigos que mueren congelados estallan y congelan a sus vecinos.
mix-cyclone = Ciclón
about_mix-cyclone = Un vórtice arrastra a otros adonde cae el objetivo.
mix-scalding_steam = Vapor ardiente
about_mix-scalding_steam = Deja una nube que quema a quien entra.
mix-firestorm = Infierno
about_mix-firestorm = Llueven brasas en torno al objetivo.
mix-searing_ice = Hielo ardiente
about_mix-searing_ice = Causa un golpe de daño cuando deja de frenar.
mix-freezing_blizzard = Ventisca gélida
about_mix-freezing_blizzard = Cubre el suelo de un hielo que frena.
mix-flaming_hurricane = Huracán de fuego
about_mix-flaming_hurricane = Un remolino de fuego avanza, alejándose del mago.
mix-frozen_tempest = Tempestad helada
about_mix-frozen_tempest = Del objetivo salen esquirlas en abanico.
mix-elemental_storm = Tormenta elemental
about_mix-elemental_storm = Un relámpago lleva los tres elementos a otros tres enemigos.

## Cards. Their numbers come from the content.

card-bear_berserker = Oso berserker
about_card-bear_berserker = Un duro luchador contra enemigos de tierra. Con menos del { $health }% de salud se enfurece: se mueve y golpea un { $percent }% más rápido.
card-frost_ranger = Arquera gélida
about_card-frost_ranger = Dispara a tierra y aire. Sus flechas frenan el movimiento y el ataque un { $percent }% durante { $seconds } s.
card-winged_demon = Demonio alado
about_card-winged_demon = Vuela y ataca a tierra y aire. Embiste a los enemigos lejanos, y ese primer golpe causa daño x{ $times }.
card-catapult = Catapulta
about_card-catapult = Lanza rocas a grupos en tierra, de { $min } a { $max } pasos de distancia. Se desgasta con el tiempo.
card-fire_catapult = Lanzamagma
about_card-fire_catapult = Lanza magma a grupos en tierra, que arden durante { $seconds } s. Se desgasta con el tiempo.
card-thunder_cloud = Nube eléctrica
about_card-thunder_cloud = Golpea a todos en un área, en tierra y aire, y los aturde durante { $seconds } s.
card-curse_doll = Vudú
about_card-curse_doll = Los enemigos de un área reciben un { $percent }% más de daño de cualquier origen durante { $seconds } s.
card-poison_cloud = Nube tóxica
about_card-poison_cloud = Envenena a todos en un área amplia durante { $lasts } s, pese a cualquier blindaje. Las estructuras reciben el { $percent }%.
card-hailstorm = Granizada
about_card-hailstorm = Graniza durante { $lasts } s. Cada piedra daña, y frena el movimiento y el ataque un { $percent }% durante { $seconds } s.
card-rat_pack = Ratas
about_card-rat_pack = { $count } pequeñas mordedoras. Desbordan a quien ataca de uno en uno.
card-pike_squad = Piqueros
about_card-pike_squad = { $count } picas de largo alcance. Causan el doble de daño a todo el que embiste.
card-bat_flock = Vampiros
about_card-bat_flock = { $count } voladores rápidos, a salvo de todo lo que solo ataca a tierra.
card-bomber = Bombista
about_card-bomber = Lanza bombas que alcanzan a grupos enteros en tierra.
card-shield_maiden = Escudera
about_card-shield_maiden = Los enemigos cercanos deben atacarla. Su burbuja absorbe los primeros { $hits } golpes, por fuertes que sean.
card-shade = Sombra
about_card-shade = Oculta: es el último blanco y recibe la mitad del daño. Salta sobre los tiradores, con daño x{ $times }.
card-boar_rider = Montajabalí
about_card-boar_rider = Un asaltante rápido que salta el río y embiste a estructuras y jefes.
card-harpooner = Arponero
about_card-harpooner = Lanza potentes arpones de uno en uno, a tierra o aire. Baja a un volador al suelo durante { $seconds } s.
card-plague_doctor = Doctor Peste
about_card-plague_doctor = Cura a las tropas cercanas y las libra de venenos, maldiciones y efectos que frenan.
card-storm_mage = Electromago
about_card-storm_mage = Su relámpago salta del objetivo a otros dos, en tierra y aire.
card-bomb_balloon = Globo bomba
about_card-bomb_balloon = Un asaltante volador con bombas muy pesadas. Suelta una última al caer.
card-stone_golem = Gólem de roca
about_card-stone_golem = Un asaltante enorme y lento. Envía a otros detrás mientras él aguanta los golpes.
card-flak_nest = Antiaéreo
about_card-flak_nest = Sus proyectiles estallan entre los voladores; no ataca a tierra. Se desgasta con el tiempo.
card-ballista = Balista
about_card-ballista = Su daño sube hasta x{ $times } contra un mismo objetivo. Si la aturden o cambia de objetivo, vuelve a empezar.
card-barracks = Cuartel
about_card-barracks = Envía un piquero cada { $every } s. Se desgasta con el tiempo.
card-mana_well = Pozo de maná
about_card-mana_well = Da 1 de maná cada { $every } s: más de lo que costó, si sigue en pie.
card-flare = Baliza
about_card-flare = Cae donde quieras. Por un momento revela a los enemigos cercanos y atrae sus ataques.
card-rolling_log = Tronco
about_card-rolling_log = Rueda hacia delante, y daña y empuja a todos los de tierra a su paso.
card-gale = Soplo
about_card-gale = Amontona a los enemigos de un área amplia, para rematarlos con una explosión.
card-tar_pit = Brea
about_card-tar_pit = Frena un { $percent }% a los de tierra durante { $lasts } s, y los escalda un poco. Un enemigo en llamas le prende fuego.
card-meteor = Meteoro
about_card-meteor = Un golpe enorme en un área pequeña, que cae { $delay } s después de lanzarlo.

## Guns

gun-pistol = Pistola
gun-rifle = Rifle
gun-machine_gun = Ametralladora
gun-sniper = Rifle de mira
gun-shotgun = Escopeta
gun-smg = Subfusil
material-scrap = de chatarra
material-steel = de acero
material-gold = de oro
material-crystal = de cristal
material-magma = de magma
material-star = estelar
upgrade-power = Poder
upgrade-speed = Ritmo
upgrade-income = Ingresos
upgrade_note = Nivel { $level }: +{ $now }%
upgrade_next = +{ $now }% { ICON("next") } +{ $next }%
top_level = Máx.

## Stages

briefing = Informe
fight = ¡Lucha!
hard = Difícil
about_hard = Enemigos más duros, que crecen con tus armas. Sin reliquias. Gana y tendrás una medalla.
stage_on_hard = Fase { $n } · Difícil
medal_won = ¡Ganada en Difícil!
first_win = Primera victoria
stars = Estrellas
goal_win = Gana
goal_damage = Recibe { $n } de daño o menos
next_star_goal = Próxima estrella: { $n }
call_wave = Adelanta la próxima oleada y gana maná
stage_name-first_light = Primera luz
stage_name-quick_feet = Pies veloces
stage_name-many_from_one = De uno, muchos
stage_name-powder_day = Día de pólvora
stage_name-heavy_steps = Pasos pesados
stage_name-over_the_hedge = Sobre el seto
stage_name-soap_and_spit = Jabón y saliva
stage_name-shell_road = Vía Caparazón
stage_name-the_last_cart = La última carreta
stage_name-a_crown_of_goo = Corona de baba
stage_name-eyes_in_the_reeds = Ojos entre juncos
stage_name-wings_over_water = Alas sobre el agua
stage_name-house_call = Visita médica
stage_name-thick_skins = Piel dura
stage_name-a_mind_of_its_own = Con mente propia
stage_name-short_fuses = Mecha corta
stage_name-leapfrog = Salto de rana
stage_name-moonless = Sin luna
stage_name-false_lights = Fuegos fatuos
stage_name-three_mouths = Tres bocas
stage_name-shield_wall = Muro de escudos
stage_name-over_the_dunes = Sobre las dunas
stage_name-three_nests = Tres nidos
stage_name-under_the_sand = Bajo la arena
stage_name-riddle_of_the_sands = Enigma del desierto
stage_name-downhill = Cuesta abajo
stage_name-pickpockets = Manos largas
stage_name-the_old_breach = La vieja brecha
stage_name-war_drums = Son de guerra
stage_name-belly_up = Patas arriba
stage_name-rime_and_reason = Escarcha en marcha
stage_name-thin_ice = Hielo fino
stage_name-polar_night = Noche polar
stage_name-special_delivery = Entrega especial
stage_name-eye_of_the_storm = El ojo del huracán
stage_name-cold_hands = Manos frías
stage_name-avalanche = Avalancha
stage_name-the_long_crack = La gran grieta
stage_name-hall_of_mirrors = Sala de espejos
stage_name-deep_freeze = Bajo cero
stage_name-powder_run = Polvorín
stage_name-tremors = Temblores
stage_name-playing_with_fire = Jugar con fuego
stage_name-from_the_ashes = De las cenizas
stage_name-hammer_and_tongs = A martillazos
stage_name-slag_heap = Pura escoria
stage_name-ore_cart = Vagoneta
stage_name-lodestone = Piedra imán
stage_name-ash_fall = Llueve ceniza
stage_name-boiling_point = Al rojo vivo
stage_name-double_trouble = Lío doble
stage_name-the_nursery = La guardería
stage_name-dead_air = Aire muerto
stage_name-last_barrels = Últimos barriles
stage_name-strings_attached = Quien mueve los hilos
stage_name-copycats = Copiones
stage_name-gnawed_walls = Muros roídos
stage_name-quick_learners = Aprenden rápido
stage_name-all_of_them = Todos a una
stage_name-queens_chamber = La cámara de la Reina
terrain-hedges = Setos
about_terrain-hedges = Los de a pie se agolpan en los huecos. Los voladores cruzan.
terrain-pools = Pozas
about_terrain-pools = Frenan a quien las cruza y curan a los enemigos. El { ICON("ice") } Hielo las sella.
terrain-sandstorm = Polvareda
about_terrain-sandstorm = Va y viene, y oculta a los enemigos. El { ICON("wind") } Viento la despeja.
terrain-ice = Hielo
about_terrain-ice = Los de a pie aceleran. Empújalos y resbalarán hasta las grietas.
terrain-vents = Cráteres
about_terrain-vents = El Rayo o una carta de hechizo hacen estallar un cráter que brille.
terrain-creep = Moho
about_terrain-creep = Se extiende y blinda a los de a pie. El { ICON("fire") } Fuego lo hace retroceder.
twist-kegs = Barriles
about_twist-kegs = Toca un barril para que explote. ¡Espera a que se junten!
twist-conveyor = Cinta
about_twist-conveyor = Las cartas llegan de una en una y no cuestan maná.
twist-caravan = Caravana
about_twist-caravan = Una carreta cruza el campo. Protégela.
twist-night = Noche
about_twist-night = Todo enemigo en la oscuridad está oculto.
twist-nests = Nidos
about_twist-nests = Cada nido envía las oleadas de su carril. Mantén pulsado uno para destruirlo.
twist-cracked_wall = Muro agrietado
about_twist-cracked_wall = Tres casillas disparan a medio ritmo. Cambian con cada oleada.
goal-kegs = Alcanza a { $n } { $n ->
    [one] enemigo
   *[other] enemigos
} con explosiones
goal-conveyor = Derrota a { $n } { $n ->
    [one] enemigo
   *[other] enemigos
} con cartas
goal-caravan = Salva la carreta
goal-night = Derrota a { $n } { $n ->
    [one] enemigo
   *[other] enemigos
} en la oscuridad
goal-nests = Destruye { $n ->
    [one] { $n } nido
   *[other] { $n } nidos
}
goal-cracked_wall = Termina { $n } { $n ->
    [one] oleada
   *[other] oleadas
} con tu mejor arma fuera de las grietas

## Traits and knacks

trait-armoured = Blindado
about_trait-armoured = Las balas le rebotan.
trait-bubble = Burbuja
about_trait-bubble = Absorbe muchos golpes.
trait-fast = Veloz
about_trait-fast = Esquiva hasta que lo frenas.
trait-flying = Volador
about_trait-flying = Pasa por encima de todo.
trait-molten = Ígneo
about_trait-molten = Estalla si no lo frenas a la mitad.
trait-regenerating = Regenerador
about_trait-regenerating = Se cura sin parar.
trait-shielded = Escoltado
about_trait-shielded = Sus escoltas reciben el daño. Mantén pulsado uno para apuntarle.
trait-swarm = Horda
about_trait-swarm = Diminutos, y muchísimos.
trait-veiled = Oculto
about_trait-veiled = Recibe la mitad del daño si no le apuntas.
trait-warded = Antimago
about_trait-warded = Recibe la mitad del daño del mago.
knack-spot = Radar
about_knack-spot = Radar: revela a los Ocultos.
knack-flak = Caza
about_knack-flak = Caza: destroza a los Voladores.
knack-suppress = Freno
about_knack-suppress = Freno: frena a Veloces e Ígneos.
knack-puncture = Taladro
about_knack-puncture = Taladro: perfora a los Blindados.
knack-scatter = Metralla
about_knack-scatter = Metralla: salpica a la Horda.
knack-shred = Trizas
about_knack-shred = Trizas: revienta Burbujas e impide curarse.
fort_starts_at = El fuerte empieza con { $n }
fort_recovers = El daño se acumula. Antes de cada fase se repara un { $n }%.
also_brings = También trae
beaten_by = Usa: { $n }
split = PARTIR
let_go_to_pin = Suelta para fijarla
let_go_to_unpin = Suelta para liberarla
hint_link = Contra { $n }: ponla junto a tu mejor arma para prestarle este don
hint_split = Contra { $n }: suéltala en Compra para partirla y obtener el arma que necesitas

## Enemies

unit-virus = Virus
about_unit-virus = Camina hasta el fuerte y lo muerde.
unit-virusling = Virusito
about_unit-virusling = Pequeño, rápido y nunca solo.
unit-speeder = Bólido
about_unit-speeder = Rapidísimo. Esquiva las balas hasta que lo frenas.
unit-splitter = Divisor
about_unit-splitter = Al morir, estalla en virus más pequeños.
unit-healer = Sanador
about_unit-healer = Se cura solo. Remátalo rápido.
unit-drifter = Flotador
about_unit-drifter = Sobrevuela barreras y tropas de tierra.
unit-spitter = Escupidor
about_unit-spitter = Se detiene y escupe desde lejos.
unit-shell = Coraza
about_unit-shell = Las balas le rebotan. Usa Taladro, fuego o veneno.
unit-mother = Madre
about_unit-mother = Se queda atrás y cría. Mantén pulsado para apuntarle.
unit-spore_tower = Torre de esporas
about_unit-spore_tower = Echa raíces y lanza esporas al fuerte.
unit-treasure_box = Caja del tesoro
about_unit-treasure_box = Suelta una caja básica al caer.
unit-gnat = Mosquito
about_unit-gnat = Llega volando, y por docenas.
unit-blister = Ampolla
about_unit-blister = Su burbuja absorbe golpes de cualquier tamaño.
unit-hopper = Saltarín
about_unit-hopper = Salta el primer obstáculo, si no lo frenas.
unit-lurker = Sigiloso
about_unit-lurker = Las armas no lo ven. Mantenlo pulsado o quémalo.
unit-medic = Médico
about_unit-medic = Cura a los que lo rodean. Apúntale primero.
unit-leech = Chupón
about_unit-leech = Crece con todo lo que le pongas delante.
unit-bloater = Hinchado
about_unit-bloater = Revienta sobre amigos y enemigos. ¡Pínchalo pronto!
unit-toad = Sapo
about_unit-toad = Se traga una tropa hasta que lo matas.
unit-wisp = Ánima
about_unit-wisp = Vuela, y cuesta verla.
unit-bulwark = Baluarte
about_unit-bulwark = Blinda a los de atrás. El Rayo lo atraviesa.
unit-mortar = Mortero
about_unit-mortar = Bombardea desde fuera de tu alcance. Apúntale.
unit-burrower = Excavador
about_unit-burrower = Oculto y veloz, hasta que se acerca al muro.
unit-roller = Rodillo
about_unit-roller = Va acelerando. Empújalo o atúrdelo para pararlo.
unit-thief = Ladrón
about_unit-thief = Huye con 3 de maná. Mátalo para recuperarlo.
unit-drummer = Tamborilero
about_unit-drummer = Acelera a los que lo rodean. Apúntale primero.
unit-rimeback = Escarchado
about_unit-rimeback = El Fuego derrite su blindaje por un momento.
unit-skater = Patinador
about_unit-skater = Zigzaguea de carril en carril. Frénalo.
unit-carrier = Portador
about_unit-carrier = Suelta cuatro virus donde muere.
unit-chiller = Gélido
about_unit-chiller = Congela una casilla mientras viva. ¡Mueve el arma!
unit-snowball = Bola de nieve
about_unit-snowball = Crece al rodar. Dale pronto o quémala.
unit-prism = Prisma
about_unit-prism = Detiene el Rayo y reparte burbujas.
unit-sapper = Zapador
about_unit-sapper = Explota contra lo primero que encuentra.
unit-cinder = Ascua
about_unit-cinder = Arder solo la acelera. Usa Hielo.
unit-phoenix = Fénix
about_unit-phoenix = Deja un huevo. Rómpelo antes de 4 segundos.
unit-phoenix_egg = Huevo de fénix
about_unit-phoenix_egg = Eclosiona en 4 segundos.
unit-slag = Escoria
about_unit-slag = Se parte en dos, ambos blindados.
unit-slag_half = Trozo de escoria
about_unit-slag_half = Pequeño, y aún blindado.
unit-magnet = Imán
about_unit-magnet = Atrae los disparos que pasan cerca.
unit-twin = Gemelo
about_unit-twin = Revive, salvo que su gemelo caiga en 3 segundos.
unit-nullifier = Anulador
about_unit-nullifier = Protege del mago a los que lo rodean.
unit-mimic = Mimo
about_unit-mimic = Copia la última tropa que jugaste.
unit-adaptor = Adaptador
about_unit-adaptor = Lo que más lo ha herido le hace la mitad de daño.
unit-slime_half = Media baba
about_unit-slime_half = ¡Mata una mitad antes de que se unan!
unit-slime_tyrant = Tirano Baba
about_unit-slime_tyrant = Las mitades se han unido. Nada lo frena.
unit-hydra_head = Cabeza de hidra
about_unit-hydra_head = Rebrota, salvo con fuego o Trizas.
unit-boss_virus = Virus gigante
about_unit-boss_virus = Mantén el dedo sobre él para parar su golpe.
unit-link_boss = Cerebro en red
about_unit-link_boss = Sus nodos lo protegen. Apunta primero a los nodos.
unit-link_node = Nodo de red
about_unit-link_node = Protege a su jefe. Mantén pulsado para apuntarle.
unit-slime_king = Rey Baba
about_unit-slime_king = Se parte en dos. Mata una mitad antes de que se unan.
unit-bog_hydra = Hidra del fango
about_unit-bog_hydra = Sus cabezas la protegen, y rebrotan.
unit-dune_scarab = Escarabajo
about_unit-dune_scarab = Bloquea su embestida con una tropa y volcará.
unit-frost_maw = Fauces gélidas
about_unit-frost_maw = Congela una fila marcada del tablero. ¡Mueve tus armas!
unit-magma_brute = Bruto de magma
about_unit-magma_brute = Inmune a empujones. Estalla si no lo frenas a la mitad.
unit-plague_queen = Reina Plaga
about_unit-plague_queen = Rompe sus huevos. Una vez herida, hereda el rasgo de lo que nace.
unit-queen_egg = Huevo real
about_unit-queen_egg = Su insignia muestra lo que nacerá.
unit-mirage_sphinx = Esfinge ilusoria
about_unit-mirage_sphinx = Dos de las tres son señuelos. Radar II los disipa.
unit-sphinx_decoy = Espejismo
about_unit-sphinx_decoy = Te hace gastar balas hasta que lo descubres.
unit-storm_roc = Roc del trueno
about_unit-storm_roc = Cuesta herirlo en el aire. Caza o un empujón lo derriban.
unit-forge_tyrant = Tirano herrero
about_unit-forge_tyrant = Rompe sus yunques o se los pondrá.
unit-forge_anvil = Yunque
about_unit-forge_anvil = Blinda a los esbirros. Mantén pulsado para apuntarle.
unit-worn_anvil = Yunque puesto
about_unit-worn_anvil = Recibe el daño en lugar del Tirano.
unit-puppeteer = Titiritero
about_unit-puppeteer = Se adueña de tu tropa más cara y crece con ella.
unit-nest = Nido
about_unit-nest = Si cae, se acaban las oleadas de su carril.
unit-orc = Orco
about_unit-orc = Se acerca y golpea. Retrocede y luego ataca.
unit-skeleton = Esqueleto
about_unit-skeleton = Guarda las distancias y lanza huesos.
unit-chort = Chort
about_unit-chort = Embiste en línea recta. Hazte a un lado.
unit-shield_orc = Orco escudero
about_unit-shield_orc = Lánzalo con un golpe central para romper su guardia.
unit-bomb_imp = Duende bomba
about_unit-bomb_imp = Batéalo lejos. Su bomba también daña a los suyos.
unit-shaman = Chamán
about_unit-shaman = Cura a los demás desde atrás. Atácalo primero.
unit-archer = Arquero
about_unit-archer = Dispara de lado a lado de la sala. Sal de la línea.
unit-orc_brute = Bruto
about_unit-orc_brute = Pisotea a su alrededor. Solo un golpe central lo mueve.
unit-wraith = Espectro
about_unit-wraith = Aparece a tu espalda. Gírate y golpea.
unit-big_demon = Gran demonio
about_unit-big_demon = Aplasta y traza una cruz de fuego. Herido, quema también los huecos.
unit-bone_lich = Liche óseo
about_unit-bone_lich = Lanza calaveras y se escabulle. Herido, barre con tres haces.
unit-ogre_chief = Jefe ogro
about_unit-ogre_chief = Barre, pisotea y embiste. Herido, barre también por detrás.

## Places

place-meadow = Prado Verde
place-swamp = Pantano Turbio
place-desert = Dunas Ardientes
place-glacier = Glaciar Cruel
place-volcano = Pico Ceniza
place-hive = La Colmena
place-dungeon = La Mazmorra
place-crypt = La Cripta
place-grove = Bosque en Ruinas
place-ice_cave = Cueva Helada
place-forge = La Forja
place-throne = Sala del Trono

## Home

home = Inicio
continue = Continuar
play = Jugar
done = Listo
ok = OK
upgrades = Mejoras
deck = Mazo
shop = Tienda
tasks = Tareas
boxes = Cajas
boosts = Bonos
grimoire = Grimorio
arena = Arena
endless = Sin fin
daily = Diario
replays = Replays
settings = Ajustes
welcome_back = ¡Hola de nuevo!
away_note = Durante { $hours ->
    [0] { $minutes } min
   *[other] { $hours } h { $minutes } min
} tus armas ganaron { $rate } { $rate ->
    [one] moneda
   *[other] monedas
} por segundo, el { $share }% de sus ingresos en batalla. Lo hacen durante un máximo de { $most } { $most ->
    [one] hora.
   *[other] horas.
}
collect = Recoger

## Deck and Grimoire

in_battle = En batalla
in_reserve = En reserva
level = Nv. { $n }
level_up = Mejorar
card_level = Nivel { $level }. Por nivel: +{ $gain }% de daño y salud.
swap_for = Llévala a la batalla en lugar de:
mixes = Mezclas
bestiary = Bestiario
mixes_found = Descubiertas: { $found } de { $all }. +{ $bonus }% de daño mágico
enemies_met = Vistos: { $found } de { $all }

## Shop, boxes and tasks

coins = Monedas
diamonds = Diamantes
card_copies = Copias
minutes = { $n } min
item-air_support = Apoyo aéreo
about_item-air_support = Suelta un cajón sobre el enemigo. Tócalo: trae suministros.
item-free_fire = Fuego libre
about_item-free_fire = Una superarma durante { $n } s.
item-split_second = Visto y no visto
about_item-split_second = Las armas disparan mucho más rápido durante { $n } s.
boost-double_profit = Ingreso doble
about_boost-double_profit = Las armas ganan x{ $n } durante { $minutes } min de batalla.
boost-multi_gold = Multioro x{ $n }
about_boost-multi_gold = Todas las monedas x{ $n } durante { $minutes } min de batalla.
boost-auto_merge = Autofusión
about_boost-auto_merge = Fusiona gemelas por ti durante { $minutes } min de batalla.
about_hours = Recibe ya { ICON("coin") }{ $coins } ({ $hours } h de ausencia).
about_box = Úsala en Cajas.
box-item = Caja básica
box-task = Caja premio
box-lucky = Caja mágica
box-draw = Ruleta
open = Abrir
spin = Girar
odds = Prob.
claim = Cobrar
tasks_today = Hoy
tasks_lasting = Fijas
tasks_renew = Nuevas tareas en { $hours } h { $minutes } min
task-kill = Derrota a { $n ->
    [one] { $n } enemigo
   *[other] { $n } enemigos
}
task-kill_boss = { $n ->
    [one] Derrota a un jefe
   *[other] Derrota a { $n } jefes
}
task-kill_elite = Derrota a { $n ->
    [one] { $n } minijefe
   *[other] { $n } minijefes
}
task-fuse = Fusiona armas { $n ->
    [one] { $n } vez
   *[other] { $n } veces
}
task-buy_gun = Compra { $n ->
    [one] { $n } arma
   *[other] { $n } armas
}
task-upgrade = Compra { $n ->
    [one] { $n } mejora
   *[other] { $n } mejoras
}
task-win_stage = Gana { $n ->
    [one] { $n } fase
   *[other] { $n } fases
}
task-win_three_stars = { $n ->
    [one] Gana con tres estrellas
   *[other] Gana con tres estrellas { $n } veces
}
task-cast_spell = Lanza { $n ->
    [one] { $n } hechizo
   *[other] { $n } hechizos
}
task-pick_element = Elige { $n ->
    [one] { $n } elemento
   *[other] { $n } elementos
}
task-play_card = Juega { $n ->
    [one] { $n } carta
   *[other] { $n } cartas
}
task-use_item = Usa { $n ->
    [one] { $n } objeto
   *[other] { $n } objetos
}
task-use_super = Usa el Súper { $n ->
    [one] { $n } vez
   *[other] { $n } veces
}
task-open_box = Abre { $n ->
    [one] { $n } caja
   *[other] { $n } cajas
}
task-clear_wave = Gana { $n } { $n ->
    [one] oleada
   *[other] oleadas
} en la Arena
task-endless_kill = Derrota a { $n } { $n ->
    [one] enemigo
   *[other] enemigos
} en el modo Sin fin
task-find_mix = Descubre { $n ->
    [one] { $n } mezcla
   *[other] { $n } mezclas
}
task-clear_stage = Supera la fase { $n }
task-own_gun_level = Crea por fusión un arma de nivel { $n }

## Arena, Endless, Daily and replays

about_arena = Seis salas y diez vidas. Un golpe central lanza al enemigo: apunta a un muro, unos pinchos o un foso.
about_endless = Tablero nuevo, mago nuevo y una plaga que no acaba. Cada baja es un punto.
earlier_daily = { $n ->
    [one] Diario de ayer
   *[other] Diario de hace { $n } días
}
finish_run = Seguir: { $n }
about_daily = La ronda Sin fin de hoy: las mismas oleadas y el mismo mazo para todos.
best_time = Victoria más rápida: { $n }
best_waves = Récord: { $won } de { $all } oleadas
best_kills = Récord: { $n }
sword-apprentice = Espada corta
sword-knight = Espada noble
sword-cleaver = Machete
sword-sunblade = Filo solar
about_sword-apprentice = Rápida y equilibrada.
about_sword-knight = Golpea desde donde un orco no llega.
about_sword-cleaver = Lento, pero atonta, y hasta de refilón lanza al enemigo.
about_sword-sunblade = Corto y muy rápido. Quema.
sword_figures =
    Daño { $damage } · Alcance { $reach }
    Golpes/s { $swings } · Fuerza de { $tip } a { $centre }
door_element = Un elemento
leads_to = Destino: { $n }
hazards = La sala
blasts = Estallidos
space_key = Espacio
arena_health = Todos, salvo los jefes, tienen un { $n }% más de salud.
arena_tier-crowds = Las oleadas son más largas.
arena_tier-keen = Los enemigos caminan y golpean más rápido.
arena_tier-roused = Los jefes empiezan en su segunda forma.
arena_tier-cruel = Los golpes enemigos quitan dos vidas.
arena_tier-frenzied = Llegan más enemigos, y golpean a más del doble de velocidad.
no_replays = Termina una batalla y podrás verla aquí.
the_end = Fin
replay_other_terms = No comparable: este replay puntúa { $n }, pero en condiciones distintas a las del juego actual.
not_comparable = No comparable
replay_too_heavy = Este replay exige mucho más que cualquier batalla real, así que se detuvo.
replay_verified = Replay verificado. Su puntuación de { $n } es real.
replay_diverged = Este replay no lleva al resultado registrado.
scenario_over = El escenario ha llegado a su fin.

## Settings

setting-music = Música
setting-effects = Efectos
setting-haptics = Vibración
setting-left_handed = Modo zurdo
setting-shake = Sacudidas
setting-turning = Mirar al enemigo más cercano
setting-flashes = Destellos
setting-damage_numbers = Cifras de daño
setting-battery_saver = Ahorrar batería
setting-high_frame_rate = Más de 60 FPS
language_name = Español
decimal_mark = ,
percent = { $n }%
list_separator = ,{" "}
# The digits that each step of a large number stands for: 3, or 4 where numbers go by ten thousands.
large_number_digits = 3
# The suffix of each step, with a space between them. A _ is written as a no-break space, as in 1,5_Mio.
large_number_suffixes = K M mM B mB T mT C mC Q
language = Idioma
options = Opciones
your_save = Tu partida
about_game = Info
text_size = Texto
text_size-normal = Normal
text_size-large = Grande
text_size-largest = Enorme
export = Copiar código
export_file = Exportar
import = Importar
reset = Borrar
restore = Recuperar
privacy = Privacidad
licences = Licencias
credits = Créditos
report = Informar de un error
version = Versión { $n }
exported = Tu partida está en el portapapeles
exported_without_battles = Copiada, sin tus batallas a medias. «Exportar» sí las incluye.
imported = Partida importada
restored = Tu partida anterior está de vuelta
ask_import = ¿Reemplazar tu progreso con la partida del portapapeles? Si es un archivo, ábrelo y copia antes su texto.
ask_import_in_browser = ¿Reemplazar tu progreso con otra partida? Después, pega su código o elige su archivo.
ask_reset = ¿Borrar tu progreso y empezar desde la fase 1?
ask_restore = ¿Volver a la partida que tenías antes de borrar o importar por última vez? Fases ganadas: { $stages }. Diamantes: { $diamonds }.
credits_text = Juego, arte y sonido del equipo que mantiene Fusehold, con licencia MIT o Apache 2.0.

    Hecho con Rust, Bevy y Kira.

    Las fuentes usan la SIL Open Font License. Sus autores figuran en Licencias.

## Notices

notice = Aviso
notice_restored = Tu última partida guardada estaba dañada, así que se abrió la anterior.
notice_lost = Tu partida estaba dañada y no se pudo abrir. Se conservó una copia y ha empezado una nueva.
notice_newer = Tu partida es de una versión más reciente. Sigue intacta, y no se guardará nada hasta que actualices.
notice_unreadable = Ahora mismo no se puede leer tu partida. Sigue intacta, y esta vez no se guardará nada.
notice_in_use = Otra copia del juego está usando esta partida, así que aquí no se guardará nada.
notice_not_saved = No se pudo guardar la partida. Puedes seguir jugando: el juego seguirá intentándolo.
notice_disk_full = No se pudo guardar la partida. Libera espacio. Puedes seguir jugando: el juego seguirá intentándolo.
notice_no_storage = Este navegador no deja que el juego guarde nada, así que tu progreso se irá con esta pestaña. Permite los datos del sitio o exporta tu partida en Ajustes antes de salir.
notice_no_spare = Tu progreso está guardado, pero no se pudo crear su copia de seguridad.
notice_no_replay = No se pudo guardar el replay de esta batalla.
notice_not_replaced = No se pudo guardar una copia de tu partida, así que nada ha cambiado.
notice_dropped = Una parte de esta partida no se pudo leer y se omitió. El resto está completo, y el original no se borró.
notice_not_imported = Lo que pegaste no es una partida completa. Copia todo su código y vuelve a intentarlo. Nada ha cambiado.
notice_other_rules = Esta batalla se jugó con reglas antiguas, así que no se puede ver ni verificar.
notice_written = El archivo se guardó aquí:
notice_failed = No funcionó.

## Testers

tester = Menú de pruebas
tester_note = Esta es una partida aparte. La tuya está a salvo.
unlock_all = Abrir todo
frame_times = Fotogramas
benchmark = Rendimiento
back_to_my_save = Mi partida
jump_to_stage = Ir a la fase
frame_report = Fotogramas: mediana { $median } ms, percentil 99 { $slow } ms

## What a long press says of an icon

icon-air_support = { item-air_support }
icon-ammo = Recargando
icon-arena = { arena }
icon-arrow_up = Puede subir de nivel
icon-auto_merge = { boost-auto_merge }
icon-back = Atrás
icon-battery = { setting-battery_saver }
icon-cards = { source-cards }
icon-check = Elegido o hecho
icon-clock = Tiempo
icon-close = Desactivado o no permitido
icon-coin = { coins }
icon-crown = Minijefe
icon-daily = { daily }
icon-deck = { deck }
icon-double_profit = { boost-double_profit }
icon-draw = { box-draw }
icon-endless = { endless }
icon-export = Compartir
icon-fire = { element-fire }
icon-flash = { setting-flashes }
icon-free_fire = { item-free_fire }
icon-frozen = Congelada
icon-cracked = Agrietada: medio ritmo
icon-story = { story }
icon-gear = { settings }
icon-gem = { diamonds }
icon-grimoire = { grimoire }
icon-guns = { source-guns }
icon-hand = Toca aquí
icon-haptics = { setting-haptics }
icon-hard = Difícil
icon-horn = Próxima oleada
icon-medal = Medalla de Difícil
icon-medal_empty = Medalla por ganar
icon-pin = Fijada
icon-split = Partir
icon-heart = Una vida
icon-heart_empty = Una vida perdida
icon-home = { home }
icon-ice = { element-ice }
icon-import = { import }
icon-income = Monedas ganadas por segundo
icon-info = Más información
icon-item_box = { box-item }
icon-item_box_open = { box-item }
icon-language = Idioma
icon-left_hand = { setting-left_handed }
icon-lock = Bloqueado
icon-lucky_box = { box-lucky }
icon-lucky_box_open = { box-lucky }
icon-mage = { source-mage }
icon-mana = Maná, lo que cuestan las cartas
icon-map = Mapa de las fases
icon-multi_gold = Más monedas
icon-music = { setting-music }
icon-next = Siguiente
icon-numbers = { setting-damage_numbers }
icon-pause = Pausa
icon-play = { play }
icon-power = { upgrade-power }
icon-replay = { replays }
icon-report = { report }
icon-restart = { restart }
icon-shake = { setting-shake }
icon-turn = { setting-turning }
icon-shield = Salud del fuerte
icon-shop = { shop }
icon-skull = { defeat }
icon-sound = { setting-effects }
icon-speed = { upgrade-speed }
icon-split_second = { item-split_second }
icon-star = Estrella ganada
icon-star_empty = Estrella por ganar
icon-task_box = { box-task }
icon-task_box_open = { box-task }
icon-tasks = { tasks }
icon-trash = Vender un arma
icon-trophy = { victory }
icon-undo = { undo }
icon-upgrade = { upgrades }
icon-wind = { element-wind }
battle_speed = Velocidad
boss_health = Salud del jefe
enemies_to_come = Enemigos restantes
watch = Ver

## The story

story = Historia
after_stage = Tras la fase { $n }
scene-opening = El farolero
scene-the_thread = El hilo
scene-out_of_the_swamp = Adiós al pantano
scene-the_last_drop = La última gota
scene-a_cold_night = Una noche fría
scene-the_hive = Donde acaba el hilo
scene-ending = En casa
story-lamps = Pabilo solo tenía que cuidar los faroles, y su margarita.
story-plague = Entonces llegó la plaga, y la guarnición se fue.
story-idea = Habían dejado las armas. Pabilo tuvo una idea.
story-thread = De la corona del rey salía un hilo violeta. Alguien sujetaba el otro extremo.
story-soaked = Pabilo estaba empapado hasta la barba. La margarita nunca había sido tan feliz.
story-water = Quedaba una sola gota. No lo pensó dos veces.
story-shelter = Su sombrero abrigó a la margarita. El oso, sin que nadie se lo pidiera, lo abrigó a él.
story-ridge = Todos los hilos llevaban aquí. Por una vez, nadie huyó.
story-fall = La Reina cayó, y diez mil hilos se aflojaron.
story-daisy = La había llevado todo el camino. Parecía un buen lugar para ella.
story-home = Esa noche, Pabilo encendió los faroles. Tuvo ayuda.
your_campaign = Tu campaña
medals = Medallas
enemies_defeated = Enemigos derrotados
bosses_defeated = Jefes derrotados
guns_fused = Armas fusionadas
spells_cast = Hechizos lanzados
cards_played = Cartas jugadas
what_next = ¿Y ahora?
next_hard = Cada fase tiene su medalla.
next_endless = Cada tierra, cada jefe.
next_daily = Una ronda nueva cada día.
next_arena = Pabilo empuña la espada.

## The Duel

beats = Gana a
loses_to = Pierde con
duel = Duelo
duel_deck = Mazo duelo
duel_deck_note = En un duelo, todas las cartas son de nivel 1.
duel_numbers = A nivel 1, en un duelo
draw = Empate
face_to_face = Cara a cara
about_face_to_face = Deja el teléfono entre los dos. Cada cual elige un mazo en su lado.
near_wins = ¡Gana Azul!
far_wins = ¡Gana Rojo!
rematch = Revancha
rivals = Rivales
next_rival = Otro rival
league_locked = Supera la liga anterior para abrir esta.
league_opened = ¡Se abre la { $n }!
new_card = Carta nueva
preset = Mazo { $n }
to_be_won = Por ganar
won_from_rival = Gana el Duelo contra { $n } para obtener esta carta.
won_from_stage = Supera la fase { $n } para ganar esta carta.
their_deck = Su mazo
your_deck = Tu mazo
prize = Premio: { $n }
change_deck = Editar mazo
by_weakest_tower = Pierde quien tiene la torre más débil.
ask_forfeit = ¿Salir del duelo? Cuenta como derrota, y no cuesta nada.
figure = { $n }
stat_health = Salud
stat_health_here = Salud en esta batalla
stat_damage = Daño
stat_every = Seg. por golpe
stat_range = Alcance
stat_speed = Velocidad
stat_radius = Radio
stat_lasts = Duración (s)
hits_ground = Solo ataca a tierra
hits_air = Solo ataca al aire
hits_both = Ataca a tierra y aire
hits_strongholds = Asaltante: solo ataca estructuras y jefes
feature-duel = el Duelo
icon-duel = Duelo
icon-tower = Torres derribadas
icon-two_players = Cara a cara
banner-double_mana = ¡Maná doble!
banner-sudden_death = ¡Muerte súbita!
lesson-duel = Reta a un rival y gana una carta
lesson-march = Arrastra una tropa a un puente para atacar
lesson-defend = Defiende junto a tu torre, que lucha contigo
lesson-bombard = Lanza un hechizo a cualquier tropa, donde esté
league-straw = Liga de Paja
league-timber = Liga de Madera
league-iron = Liga de Hierro
league-silver = Liga de Plata
league-gold = Liga de Oro
league-crystal = Liga de Cristal
style-push = Ofensiva
style-cycle = Incursiones
style-siege = Asedio
style-air = Aire
style-bait = Hordas
style-counter = Réplica
about_style-push = Ahorra para una gran ofensiva.
about_style-cycle = Envía asaltantes baratos, una y otra vez.
about_style-siege = Bombardea tus torres desde la otra orilla.
about_style-air = Sobrevuela el río y tus tropas de tierra.
about_style-bait = Tiene más hordas que tú hechizos.
about_style-counter = Defiende, y luego ataca con los que sobreviven.

## Its rivals

rival-pip = Pip
rival_greets-pip = ¡Tú primero! Mis gansos y yo solo devolvemos el picotazo.
rival_wins-pip = ¡Uy! ¿Fui yo? Otra, que casi lo tenías.
rival_loses-pip = ¡Bien jugado! Hasta el ganso lo dice. Eso fue un graznido.
rival-barnaby = Bernabé
rival_greets-barnaby = Cultivo una calabaza al año. Espera a que ruede.
rival_wins-barnaby = Tarda en madurar, pero no hay quien la pare. Toma pastel.
rival_loses-barnaby = ¡Me hiciste puré! Bueno, hay crema para todos.
rival-tansy = Tansy
rival_greets-tansy = ¡Rápido, rápido! ¡Pequeñines, montones, por todos lados!
rival_wins-tansy = ¿Ya está? Digo, ¡buena carrera! ¿Otra? ¡Otra!
rival_loses-tansy = Solo cerré los ojos un momento. Es cosa de familia.
rival-old_moss = Don Musgo
rival_greets-old_moss = Yo no me muevo, retoño. Las visitas las hacen mis catapultas.
rival_wins-old_moss = Trescientos años, y aún no he tenido que levantarme.
rival_loses-old_moss = ¡Me hiciste leña! Claro que ya era un tronco.
rival-wren = Wren
rival_greets-wren = Todo lo mío tiene alas o un cordel. ¡Mira arriba!
rival_wins-wren = ¿Viste qué pirueta? La próxima vez te dejo el cordel.
rival_loses-wren = Otra vez en un árbol. ¡Buen tiro! ¿Tienes una escalera?
rival-hob = Hob
rival_greets-hob = Son solo unos ratoncitos. Anda, gasta un hechizo en ellos.
rival_wins-hob = Y esos eran los ratones pequeños. ¿Te quedas a cenar?
rival_loses-hob = ¡Me descubriste! Está bien, yo lavo los platos.
rival-marta = Marta
rival_greets-marta = Dejo que suba la masa, cielo. Luego sale toda la hornada.
rival_wins-marta = ¡En su punto! Toma un panecillo, te lo has ganado.
rival_loses-marta = Me hiciste tortilla. Por suerte, me encanta la tortilla.
rival-flick = Flick
rival_greets-flick = Las bellotas son baratas y nunca se me acaban. ¡Ahí va!
rival_wins-flick = Poco ruido y muchas nueces. Ese es el truco.
rival_loses-flick = Enterré un plan mejor en algún lado. Pero ¿dónde?
rival-gudrun = Gudrun
rival_greets-gudrun = Primero la presa, luego la catapulta. Luego te agachas.
rival_wins-gudrun = ¡Árbol va! Calma, te ayudo a reconstruirlo.
rival_loses-gudrun = Buen trabajo. Eres un hueso duro de roer.
rival-sorrel = Sorrel
rival_greets-sorrel = Tú primero, insisto. Lo mío es la réplica.
rival_wins-sorrel = Preciosa estocada. Yo solo la devolví a su casa.
rival_loses-sorrel = ¡Más astucia que un zorro! Que no se enteren las gallinas.
rival-kestrel = Kestrel
rival_greets-kestrel = ¡Escuadrón, arriba! Bonito muro. No nos hará falta la puerta.
rival_wins-kestrel = Aterrizaje suave. Cabeza alta, cadete: por ahí veníamos.
rival_loses-kestrel = Plumas revueltas, orgullo intacto. ¡Mis respetos!
rival-nettle = Ortiga
rival_greets-nettle = Espanta a mis abejas, tesoro. Las que pican son las siguientes.
rival_wins-nettle = ¿Lo gastaste todo en el primer enjambre? Toma, un poco de miel.
rival_loses-nettle = Ay, cómo pica. ¡Así que esto es lo que se siente!
rival-brock = Brock
rival_greets-brock = Si hay silencio, es que estoy cargando el carro grande.
rival_wins-brock = Ese carro no tiene frenos. Lo aguantaste bien.
rival_loses-brock = Cavé mi propio hoyo. Y me quedó muy bien.
rival-zia = Zia
rival_greets-zia = ¡Correo! Paquetitos cada pocos segundos. ¡Firma aquí!
rival_wins-zia = Ese era el último paquete. ¿Mañana a la misma hora?
rival_loses-zia = ¡Devuelto al remitente! Y más rápido que yo.
rival-sir_tam = Sir Tam
rival_greets-sir_tam = Llama a mi caparazón, noble rival. Responderé. A su tiempo.
rival_wins-sir_tam = Inicié mi carga el martes. Gracias por esperar.
rival_loses-sir_tam = ¡Me rindo! Te ruego que no mires: mi retirada va para largo.
rival-ottoline = Otilia
rival_greets-ottoline = Echa el ancla, vigila las catapultas y cuidado con mi té.
rival_wins-ottoline = Buena andanada, y sin derramar ni gota. ¿Una taza?
rival_loses-ottoline = ¡A pique! Qué suerte que floto.
rival-vesper = Vésper
rival_greets-vesper = Buenas noches. Toda mi familia se dejará caer por aquí.
rival_wins-vesper = Una noche encantadora. Vuelve, no me dejes colgando.
rival_loses-vesper = Visto cabeza abajo, como acostumbro, parece una victoria.
rival-quill = Pluma
rival_greets-quill = Gasta tus hechizos en mis notas al pie. La trama viene después.
rival_wins-quill = ¡Giro final! Ánimo: protagonizas la secuela.
rival_loses-quill = Me queda la espinita. Y de espinas sé mucho.
rival-dune = Duna
rival_greets-dune = Ahorro cada gota. Luego llega toda la caravana de golpe.
rival_wins-dune = El camino es largo. Siéntate, hay sombra para dos.
rival_loses-dune = La gota que colmó el vaso. Y qué bien servida.
rival-yuki = Yuki
rival_greets-yuki = Lanza lo que quieras. Todo vuelve hecho bolas de nieve.
rival_wins-yuki = Calma, solo es nieve. Ya llegará tu primavera.
rival_loses-yuki = Con qué calidez juegas. Me derrito.
rival-ember = Barón Brasa
rival_greets-ember = Chispa por aquí, chispa por allá. ¿Podrás pisarlas a tiempo?
rival_wins-ember = ¡Fuuum! Perdón por las cejas. Vuelven a crecer.
rival_loses-ember = ¿Quemado, yo? Solo un poco. ¡Echabas chispas!
rival-cog = Cog
rival_greets-cog = Catapultas tensadas. Guardias en posición. Cortesía: hola.
rival_wins-cog = Resultado: el calculado. Aprecio por ti: imprevisto.
rival_loses-cog = Error: derrota. Segundo error: me gustó.
rival-aurel = Áureo
rival_greets-aurel = Venimos del sol, con alas de oro. Entorna los ojos.
rival_wins-aurel = No te avergüences. Deslumbro a todo el mundo.
rival_loses-aurel = Hasta el sol se pone. ¿Fue un ocaso espléndido, al menos?
rival-mirelle = Mirela
rival_greets-mirelle = Qué pececitos tan brillantes. Bien valen un hechizo, ¿no?
rival_wins-mirelle = ¡Picaste, encanto! Pero siempre los devuelvo al agua.
rival_loses-mirelle = ¡Ni un mordisco! Eres el pez que se me escapó.
rival-granite = Granito
rival_greets-granite = Nada. Nada. Nada. Luego, avalancha.
rival_wins-granite = Te mantuviste firme. De firmeza sé mucho.
rival_loses-granite = Moviste una montaña. Eso me... conmueve.
rival-tempo = Tempo
rival_greets-tempo = Notas cortas, sin silencios, y cada compás más rápido. ¡Presto!
rival_wins-tempo = ¡Bravo! Solo ibas medio tiempo por detrás.
rival_loses-tempo = ¡Me robaste el gran final! ¡Un bis, exijo un bis!
rival-bastia = Bastia
rival_greets-bastia = Traigo mi propio castillo. Catapultas incluidas.
rival_wins-bastia = Valiente asedio, criatura. Nunca lo olvidaré.
rival_loses-bastia = ¡Encontraste el ladrillo suelto! Sabía que olvidaba algo.
rival-nimbus = Nimbo
rival_greets-nimbus = Pronóstico de hoy: alas, con más alas por la tarde.
rival_wins-nimbus = Solo fue un chubasco. Toma, quédate el arcoíris.
rival_loses-nimbus = Así que esto es el suelo. ¡Qué bonito! ¿Vienes mucho por aquí?
rival-masque = Máscara
rival_greets-masque = ¿El truco es este grupo, o el siguiente? Lanza y verás.
rival_wins-masque = ¿El hechizo que te hacía falta? Lo gastaste en el primer acto.
rival_loses-masque = ¡Cayó la máscara! Y debajo, quién lo diría, una sonrisa.
rival-regent = El Regente
rival_greets-regent = Dame lo mejor que tengas. Te lo devolveré con intereses.
rival_wins-regent = Hoy no. Pero solo te estoy cuidando la corona.
rival_loses-regent = ¡Por fin! Toma la corona. Nunca me cupo entre las astas.

## Relics and the Outbreak

relics = Reliquias
relics_found = Descubiertas: { $found } de { $all }
choose_relic = Elige una reliquia
for_chapter = Es tuya hasta el final del capítulo.
relics_owed = Tienes { $n } por elegir
for_run = Es tuya hasta el final de la ronda.
take = Elegir
later = Luego
works_with = Combina con
nothing_uses_it = Aún no tienes nada con lo que combine.
can_evolve = Evoluciona si un hechizo tiene la mezcla adecuada.
evolves_with = Evoluciona con { $n }.
new_evolution = ¡Evolución!
hint = Pista
outbreak = Brote
outbreak_stage = Brote { $n }
about_outbreak = Crea un mazo, elige tu ruta y vence al último jefe. No llevas nada y no hay segundo intento.
tier = Grado { $n }
tier_health = Los enemigos tienen un { $n }% más de salud.
first_tier = Ganar abre el siguiente grado, que añade una dificultad.
paste_code = Pegar código
tap_to_choose = Toca una opción para elegirla
choose_card = Elige una carta
choose_discard = Descarta una carta
give_up_card = Quitar
most_ahead = Rasgos comunes en este mapa
go = Ir
abandon = Abandonar
ask_abandon = ¿Abandonar la ronda? Cuenta como derrota.
outbreak_won = ¡Brote superado!
new_run = Otra vez
copy_summary = Copiar resumen
about_code = Quien pegue este código tendrá el mismo mapa y las mismas ofertas.
run_summary = Brote de Fusehold, grado { $tier }: { $won } de { $all } fases en { $time }
summary_copied = Copiado. Envíaselo a un amigo.
notice_no_code = Lo que pegaste no contiene ningún código de ronda. Copia uno como OUTBREAK-0-123456 y vuelve a intentarlo.
notice_two_codes = Lo que pegaste contiene códigos de varias rondas. Copia solo uno.
notice_tier_locked = Esa ronda es de un grado que aún no has abierto.
feature-relics = las reliquias
feature-outbreak = el Brote
icon-relic = Reliquia
icon-outbreak = { outbreak }
icon-rest = Descanso
icon-evolution = Evolución
lesson-outbreak = Enfréntate al Brote solo con tu ingenio
family-grid = Tablero
family-mage = Mago
family-cards = Cartas
family-bargain = Pacto
family-arena = Arena
spoil-relic = una reliquia
about_spoil-relic = Eliges una entre varias reliquias.
spoil-card = una carta
about_spoil-card = Una de nivel { $card } sustituye a una de las tuyas.
spoil-rest = un descanso
about_spoil-rest = El fuerte se repara del todo, y cada carta sube { $rest } { $rest ->
    [one] nivel.
   *[other] niveles.
}
spoil-element = un elemento
about_spoil-element = El mago elige uno más.
spoil-forge = una forja
about_spoil-forge = Las armas suben { $forge } { $forge ->
    [one] nivel
   *[other] niveles
} de { upgrade-power } y de { upgrade-speed }.
hardship-two_traits = Los minijefes ganan dos rasgos.
hardship-cracked_slot = Hay una casilla agrietada en cada oleada.
hardship-overlap = Las oleadas llegan antes y se superponen.
hardship-no_mana = Empiezas cada fase sin maná.
hardship-twists = Cada fase tiene una regla especial.
hardship-small_offers = Cada oferta tiene una opción menos.
hardship-roused_bosses = Los jefes empiezan en su segunda forma.
hardship-forced_bargain = Tu primera reliquia es un pacto.
hardship-two_terrains = Crecen setos en todos los terrenos.
hardship-two_bosses = La última fase tiene dos jefes.
relic-crossbrace = Cruceta
about_relic-crossbrace = Las armas que se tocan por una esquina también prestan su don.
relic-long_rail = Riel largo
about_relic-long_rail = Las armas prestan su don a toda su fila, con rango II, pero ya no arriba ni abajo.
relic-hot_forge = Forja viva
about_relic-hot_forge = Cada fusión lanza una onda expansiva desde el muro.
relic-heirloom = Herencia
about_relic-heirloom = Un arma fusionada conserva y presta el don de las dos originales, con rango II, durante { $n1 } s.
relic-full_house = Casa llena
about_relic-full_house = Con cinco tipos de arma en el tablero, cada oleada da { $n1 } de maná.
relic-lone_wolf = En solitario
about_relic-lone_wolf = Un arma que no toca a otra tiene su don con rango II y causa un { $p2 }% más de daño.
relic-last_round = Última bala
about_relic-last_round = El último disparo del cargador lleva los elementos del Rayo.
relic-bucket_line = Relevos
about_relic-bucket_line = Mientras un arma recarga, las que la tocan disparan un { $p1 }% más rápido.
relic-forked_ray = Rayo partido
about_relic-forked_ray = Al dar a su primera víctima, el Rayo se bifurca en otros dos.
relic-afterglow = Resplandor
about_relic-afterglow = El Rayo golpea de nuevo poco después, con un { $p1 }% menos de daño.
relic-glass_wall = Muro frágil
about_relic-glass_wall = La Barrera explota al romperse.
relic-mirror_wall = Muro espejo
about_relic-mirror_wall = La Barrera devuelve cada golpe, y los disparos con mucha más fuerza.
relic-apprentice = Aprendiz
about_relic-apprentice = La Torreta dispara con los dones de tu mejor arma y causa un { $p2 }% más de daño.
relic-thermal_shock = Choque térmico
about_relic-thermal_shock = Un enemigo que arde mientras está frenado pierde el blindaje durante { $n1 } s.
relic-anvil = Yunque
about_relic-anvil = Un enemigo empujado contra un obstáculo u otro enemigo queda aturdido { $n1 } s.
relic-purist = Purista
about_relic-purist = Un hechizo con todos sus elementos iguales se recarga un { $p1 }% más rápido.
relic-encore = Bis
about_relic-encore = Una de cada { $n1 } cartas de hechizo golpea de nuevo, mucho más fuerte.
relic-bone_tithe = Diezmo óseo
about_relic-bone_tithe = Cada tropa que cae devuelve { $n1 } de maná.
relic-masonry = Cantería
about_relic-masonry = La duración de los edificios se multiplica por { $n1 }.
relic-banner = Bandera
about_relic-banner = Tus tropas golpean con los elementos de la Barrera.
relic-contagion = Contagio
about_relic-contagion = Cuando muere un enemigo maldito, la maldición salta a otros dos.
relic-overflow = Desborde
about_relic-overflow = Cada punto de maná que no te cabe resta { $n1 } s a la recarga de tus hechizos.
relic-vanguard = Vanguardia
about_relic-vanguard = Desplegar una tropa o un edificio aturde { $n1 } s a los enemigos cercanos.
relic-pauper = Mendigo
about_relic-pauper = Las cartas de 3 de maná o menos causan un { $p1 }% más de daño.
relic-glass_keep = Fuerte frágil
about_relic-glass_keep = Causas un { $p1 }% más de daño, pero el fuerte recibe un { $p2 }% más.
relic-blood_mana = Maná vital
about_relic-blood_mana = Juega cartas sin tener el maná: cada punto cuesta { $n1 } de salud del fuerte.
relic-silence = Silencio
about_relic-silence = El maná tarda un { $p2 }% menos en llegar, pero el mago no lanza proyectiles.
relic-tunnel_vision = Visión de túnel
about_relic-tunnel_vision = Las armas causan un { $p1 }% más de daño al enemigo al que apuntas, y un { $p2 }% menos al resto.
relic-bounty = Botín
about_relic-bounty = Elige ya { $n2 } { $n2 ->
    [one] reliquia
   *[other] reliquias
} más, pero vendrán más minijefes.
relic-narrow_hand = Mano corta
about_relic-narrow_hand = Cada carta cuesta { $n2 } menos, pero tienes una menos en la mano.
relic-scrapper = Chatarrero
about_relic-scrapper = El arma que vendes se lanza como una bomba y no se puede recuperar.
relic-slow_fuse = Mecha lenta
about_relic-slow_fuse = Los cargadores son { $n2 } veces más grandes y terminan un { $p3 }% más potentes, pero recargar tarda un { $p1 }% más.
relic-bowling = Bolos
about_relic-bowling = Un enemigo lanzado daña y aturde a los que encuentra.
relic-riposte = Réplica
about_relic-riposte = Un golpe central devuelve los disparos y causa un { $p1 }% más de daño a quien prepara un ataque.
relic-cinder_step = Paso ardiente
about_relic-cinder_step = La esquiva deja un fuego que quema y frena.
relic-spellblade = Filo arcano
about_relic-spellblade = Un golpe central lleva los elementos del Rayo.
relic-quake = Temblor
about_relic-quake = Lanzar a un enemigo contra un muro aturde { $n1 } s a los cercanos.
relic-second_wind = Nuevo aliento
about_relic-second_wind = Puedes esquivar dos veces seguidas.
relic-reaper = Segador
about_relic-reaper = Los golpes no centrales causan un { $p1 }% más de daño, y aturden.
relic-momentum = Impulso
about_relic-momentum = Justo tras esquivar, el golpe tiene { $n1 } más de fuerza y causa un { $p2 }% más de daño.
relic-glacier_fall = Alud glacial
about_relic-glacier_fall = La explosión de la Barrera congela todo su carril durante { $n1 } s.
evolution_hint-glacier_fall = Cuando el vidrio se rompe en el frío más hondo, el frío sigue su camino.
relic-storm_tree = Árbol tonante
about_relic-storm_tree = Del Rayo brotan relámpagos hacia una docena de enemigos, y los aturden.
evolution_hint-storm_tree = Una rama partida, nutrida con los tres elementos, se hace árbol.
relic-supernova = Supernova
about_relic-supernova = Cada fusión prende fuego a todo el campo.
evolution_hint-supernova = Aviva una forja solo con fuego, hasta que arda blanca.
relic-maelstrom = Vorágine
about_relic-maelstrom = El Rayo alza un gran remolino que estrella a unos enemigos contra otros.
evolution_hint-maelstrom = Ningún viento levanta un yunque. Tres, quizá.
relic-fire_rain = Cielo en llamas
about_relic-fire_rain = Tras cada Rayo caen meteoros sobre los enemigos en cabeza.
evolution_hint-fire_rain = Una luz que perdura, dos llamas y un viento: luego, mira al cielo.
relic-winter_host = Hueste helada
about_relic-winter_host = Las tropas llegan tras una ráfaga de hielo que frena.
evolution_hint-winter_host = Iza una bandera con doble viento y deja que se hiele.

## Trophies
trophy-untouched = Ni un rasguño
about_trophy-untouched = Gana la fase { $n1 } o una posterior sin daño al fuerte.
trophy-untouched_boss = Impecable
about_trophy-untouched_boss = Vence a un jefe de la fase { $n1 } o posterior sin daño al fuerte.
trophy-last_stone = La última piedra
about_trophy-last_stone = Gana una fase con el fuerte a { $n1 } de salud o menos.
trophy-impatient = ¡Que vengan!
about_trophy-impatient = Adelanta { $n1 } { $n1 ->
    [one] oleada
   *[other] oleadas
} en una fase, y gana.
trophy-demolition = Demolición
about_trophy-demolition = Haz explotar { $n1 } { $n1 ->
    [one] barril
   *[other] barriles
} en una fase, y gana.
trophy-heckler = Aguafiestas
about_trophy-heckler = Interrumpe { $n1 } { $n1 ->
    [one] ataque
   *[other] ataques
} en una fase, y gana.
trophy-gunner = Manos vacías
about_trophy-gunner = Gana la fase { $n1 } o una posterior sin causar daño con cartas.
trophy-archmage = Archimago
about_trophy-archmage = Gana la fase { $n1 } o una posterior con el { $n2 }% del daño causado por el mago.
trophy-general = General
about_trophy-general = Gana la fase { $n1 } o una posterior con el { $n2 }% del daño causado por cartas.
trophy-full_rack = Bien surtido
about_trophy-full_rack = Gana una fase con { $n1 } { $n1 ->
    [one] tipo
   *[other] tipos
} de arma en el tablero.
trophy-one_gun = Con una basta
about_trophy-one_gun = Gana la fase { $n1 } o una posterior con una sola arma en el tablero.
trophy-alchemist = Alquimista
about_trophy-alchemist = Gana una fase con una mezcla en los { $n1 } hechizos.
trophy-evolved = Algo nuevo
about_trophy-evolved = Gana una fase con una reliquia evolucionada.
trophy-ascetic = Sin equipaje
about_trophy-ascetic = Vence a un jefe de la fase { $n1 } o posterior sin reliquias.
trophy-hard = Sin tregua
about_trophy-hard = Gana la fase { $n1 } o una posterior en Difícil.
trophy-hard_boss = Matagigantes
about_trophy-hard_boss = Vence a un jefe de la fase { $n1 } o posterior en Difícil.
trophy-hard_clean = Respuesta correcta
about_trophy-hard_clean = Gana la fase { $n1 } o una posterior en Difícil recibiendo { $n2 } de daño o menos.
trophy-regicide = Regicidio
about_trophy-regicide = Gana la fase { $n1 } en Difícil.
trophy-gladiator = Gladiador
about_trophy-gladiator = Gana en la Arena.
trophy-flawless = Pies ligeros
about_trophy-flawless = Gana en la Arena perdiendo { $n1 } { $n1 ->
    [one] vida
   *[other] vidas
} o menos.
trophy-last_life = Por un pelo
about_trophy-last_life = Gana en la Arena con tu última vida.
trophy-wrecker = Bola demoledora
about_trophy-wrecker = Lanza enemigos contra muros { $n1 } { $n1 ->
    [one] vez
   *[other] veces
} en una ronda, y gana.
trophy-steadfast = Inamovible
about_trophy-steadfast = Gana en la Arena sin esquivar.
trophy-swordsman = Solo acero
about_trophy-swordsman = Gana en la Arena sin lanzar hechizos.
trophy-return_to_sender = Devuelto al remitente
about_trophy-return_to_sender = Devuelve { $n1 } { $n1 ->
    [one] disparo
   *[other] disparos
} en una ronda, y gana.
trophy-sprinter = Velocista
about_trophy-sprinter = Gana en la Arena en { $n1 } segundos o menos.
trophy-veteran = Veterano
about_trophy-veteran = Gana en la Arena en el grado { $n1 } o superior.
trophy-champion = Campeón
about_trophy-champion = Gana en la Arena en el grado { $n1 }.
trophy-shutout = Invicto
about_trophy-shutout = Vence a un rival de la liga { $n1 } o superior con todas tus torres en pie.
trophy-blitz = Fugaz
about_trophy-blitz = Vence a un rival en { $n1 } segundos o menos.
trophy-comeback = Remontada
about_trophy-comeback = Vence a un rival tras perder { $n1 } { $n1 ->
    [one] torre.
   *[other] torres.
}
trophy-thrifty = Frugal
about_trophy-thrifty = Vence a un rival de la liga { $n1 } o superior con { $n2 } { $n2 ->
    [one] carta
   *[other] cartas
} o menos.
trophy-duellist = Duelista
about_trophy-duellist = Vence a un rival de la liga { $n1 }.
trophy-cured = Bajo control
about_trophy-cured = Supera un Brote.
trophy-collector = Coleccionista
about_trophy-collector = Supera un Brote con { $n1 } { $n1 ->
    [one] reliquia.
   *[other] reliquias.
}
trophy-field_doctor = Médico de guerra
about_trophy-field_doctor = Supera un Brote de grado { $n1 } o superior.
trophy-eradicated = Erradicado
about_trophy-eradicated = Supera un Brote de grado { $n1 }.
trophy-long_night = La larga noche
about_trophy-long_night = Resiste { $n1 } segundos en el modo Sin fin o el reto Diario.
trophy-thousand = Mil menos
about_trophy-thousand = Logra { $n1 } puntos en el modo Sin fin o el reto Diario.
trophy-twice_evolved = Doble bendición
about_trophy-twice_evolved = Ten { $n1 } { $n1 ->
    [one] reliquia evolucionada
   *[other] reliquias evolucionadas
} en el modo Sin fin o el reto Diario.

## Pages and figures
change = { $name }: { $before } { ICON("next") } { $after }
arsenal = Arsenal
guns = Armas
knacks = Dones
magic = El mago
supplies = Recursos
foes = Enemigos
dash = Esquiva
about_dash = Nada puede tocarte mientras esquivas.
rank_one = Rango I
rank_two = Rango II
about_lending = Un arma tiene su propio don y los de sus vecinas. El mismo don dos veces es rango II.
with_upgrades = Con tus mejoras.
magic_grows = Como en la fase 1. La magia crece con las fases y con el nivel del mago.
enemies_grow = Sus cifras base. Se hace más duro en fases, salas y grados posteriores.
boosts_wait = El tiempo de un bono solo corre en batalla.
stat_level = Nivel
stat_sustained = Daño/s
stat_shots = Disparos/s
stat_magazine = Cargador
stat_reload = Recarga (s)
stat_income = Monedas/s
stat_width = Ancho
stat_cooldown = Recarga (s)
stat_gun_seconds = Daño, en segundos de disparo
stat_crate_income = Monedas, en seg. de ingresos
stat_crate_repair = Reparación (%)
stat_damage_times = Multiplica el daño por
stat_speed_times = Multiplica disparos por
stat_coins_times = Multiplica monedas por
stat_fuses_every = Seg. por fusión
stat_kills_to_charge = Bajas para cargarlo
element_figure-fire = Quema/s
element_figure-ice = Frena (%)
element_figure-wind = Empuje
knack_once-spot = Revela a los Ocultos durante { $n1 } s. +{ $p3 }% contra el enemigo al que apuntas.
knack_twice-spot = Revela a todos los cercanos durante { $n1 } s y causa x{ $n2 } a los Ocultos. +{ $p4 }% donde apuntas.
knack_once-flak = Daño x{ $n1 } a los Voladores.
knack_twice-flak = Daño x{ $n1 } a los Voladores.
knack_once-suppress = Cada impacto frena un { $s1 }% durante { $n1 } s.
knack_twice-suppress = Frena un { $s1 }%; a los Veloces, un { $s2 }%, y a los Ígneos, un { $s3 }%. Estos dos reciben x{ $n4 }.
knack_once-puncture = El { $s1 }% de cada impacto atraviesa el blindaje.
knack_twice-puncture = El { $s1 }% atraviesa el blindaje, y los Blindados reciben x{ $n2 }.
knack_once-scatter = Cada impacto salpica el { $s1 }% de su daño.
knack_twice-scatter = Salpica el { $s1 }%, y la Horda recibe x{ $n2 }.
knack_once-shred = Cada impacto cuenta { $n1 } más contra una Burbuja y reduce la regeneración un { $s2 }%.
knack_twice-shred = Cada impacto cuenta { $n1 } más contra una Burbuja y detiene la regeneración { $n2 } s. Ambos tipos reciben x{ $n3 }.

## Unlocks and hints
about_feature-ray = Un haz que alcanza a todos los enemigos en línea con el mago.
about_feature-cards = Tropas y hechizos que arrastras al campo. Cuestan maná, que se recarga.
about_feature-upgrades = Gasta monedas para mejorar todas tus armas, para siempre.
about_feature-barrier = Un muro delante del mago, que retiene a los enemigos.
about_feature-arena = El mago lucha solo, con espada, sala tras sala.
about_feature-turret = Una torreta junto al mago, que dispara sola.
about_feature-items = Ayuda para los apuros. La tienda vende más, por los diamantes que ganas al vencer.
about_feature-tasks = Cumple tareas y gana cajas. Ahora las estrellas abren cofres en el mapa.
about_feature-boosts = Más monedas, o fusión automática, durante unos minutos de batalla.
about_feature-endless = Resiste cuanto puedas. El reto Diario es la misma ronda para todos.
about_feature-super = Las bajas cargan una onda que golpea a todos los enemigos.
about_feature-duel = Tus cartas contra las de un rival. Gana y llévate una de las suyas.
about_feature-relics = Elige una de tres antes de una fase. Altera las reglas hasta el final del capítulo.
about_feature-outbreak = Una ronda desde cero, por un mapa en el que tú eliges la ruta.
show_me = Ver cómo
lesson-mana = Las cartas cuestan maná, que se recarga solo
slow_time = Tiempo lento
only_in_battle = en batalla
new_material = ¡Material nuevo!
open_all = Abrir todo
claim_all = Cobra todo

## Defeats
advice = Consejo
advice_relic = Te espera una reliquia. Elígela antes de luchar.
advice_guns = Te sobran monedas. Antes, compra armas y fusiónalas.
advice_upgrades = Tienes monedas para mejoras. Compra alguna antes.
advice_cards = No usaste tu maná. Juega una carta siempre que puedas pagarla.
advice_spells = Lanzaste pocos hechizos. Son gratis: lanza cada uno en cuanto esté listo.
advice_dash = Apenas esquivaste. Esquiva justo cuando llega un ataque, y fallará.
advice_bring = Pon la carta { $means } en tu mazo. Es buena contra: { $foe }.
advice_study = Lo que más daño hizo: { $n }. Lee cómo vencerlo.
hurt_fort = Qué dañó el fuerte
hurt_you = Qué te quitó vidas

## The Daily, replays and records
date = { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
} { $year }
twist_of_day = Regla de hoy: { $n }
streak = Racha: { $n ->
    [one] { $n } día
   *[other] { $n } días
}
about_streak = Por { $kills } puntos: { $pay }. Cada { $days } días: { $more }. Puedes faltar un día.
daily_needs = El día cuenta, y da premio, desde { $n ->
    [one] { $n } punto.
   *[other] { $n } puntos.
}
daily_summary = Reto Diario de Fusehold, { $date }
    Puntos: { $kills } en { $time }
share = Enviar
end_run = Terminar
ask_end = ¿Terminar ya la ronda? Cuenta la puntuación que llevas.
replay = Replay
watch_again = Repetir
challenge = Desafiar
challenge_won = ¡Superaste el replay!
challenge_lost = Gana el replay
your_score = Tú: { $kills } en { $time }
their_score = Replay: { $kills } en { $time }
copy_replay = Copiar para enviar
paste_replay = Pegar replay de un amigo
replay_copied = Copiado. Tu amigo debe pegarlo en Replays.
notice_no_replay_code = Lo que pegaste no contiene ningún replay. Copia antes todo el mensaje de tu amigo.
notice_two_replays = Lo que pegaste contiene dos replays distintos. Copia solo uno.
notice_other_version = Este replay se jugó en otra versión del juego. Hace falta que ambos tengan la misma.
refusal-run_waits = Antes, juega o termina tu ronda pendiente
trophies = Trofeos
trophies_won = Ganados: { $won } de { $all }
new_trophy = ¡Trofeo nuevo!
statistics = Estadísticas
time_in_battle = Tiempo en batalla
stages_won = Fases ganadas
best_gun_level = Nivel de la mejor arma
boxes_opened = Cajas abiertas
arena_waves_won = Oleadas ganadas en Arena
rivals_beaten = Rivales vencidos
endless_best = Récord en Sin fin
longest_streak = Mejor racha diaria
outbreak_tiers_won = Grados del Brote ganados

## The web page. Each is one line of plain text, since the page reads it without Fluent.

web-loading = Cargando…
web-no_connection = La descarga se ha detenido. Revisa tu conexión: el juego sigue intentándolo.
web-no_webgl = El juego necesita WebGL 2, que este navegador no tiene o ha desactivado. Actualiza el navegador o prueba con otro.
web-bad_link = Este enlace lleva a una batalla que el juego no puede abrir.
web-other_tab = El juego está abierto ahora en otra pestaña, y tu progreso se fue con él.
web-close_other_tab = Otra pestaña está usando tu partida. Ciérrala y el juego empezará aquí.
web-stopped = El juego se detuvo por un error. Recarga para seguir desde el último guardado.
web-ask_for_code = Pega aquí el código o elige un archivo.
web-copy_by_hand = El navegador no dejó que el juego copiara esto. Cópialo desde aquí.
web-play = Jugar aquí
web-reload = Recargar
web-paste = Pegar
web-choose_file = Elegir archivo
web-open = Abrir
web-cancel = Cancelar
web-done = Listo
