## Battle

stage = Fase { $n }
range = Treino
room_and_wave = Sala { $room } · Onda { $wave }
enemies_left = { $n ->
    [1] Falta { $n }
   *[other] Faltam { $n }
}
kills = { $n ->
    [1] { $n } abate
   *[other] { $n } abates
}
per_second = +{ $n }/s
xp = XP
buy = COMPRAR
undo = Desfazer
super = SUPER
next_card = Próxima
new_enemy = Novo: { $n }
new_gun = Arma nova!
gun_name = { $gun } { $material }
banner-mini_boss = Minichefe!
banner-swarm = Enxame!
banner-boss = Chefão!
banner-stalled = Praga em fúria!
banner-next_room = Próxima sala
mage_upgrade-faster_attacks = Novo nível: ataque veloz
mage_upgrade-more_damage = Novo nível: +1 de dano

## Teaching, in eight words at most

lesson-fuse = Arraste a arma até outra igual
lesson-buy = Toque e compre uma arma
lesson-aim = Segure no inimigo para mirar
lesson-ray = Toque para lançar o Raio
lesson-cards = Arraste uma carta até o campo
lesson-upgrades = Turbine todas as armas
lesson-barrier = Toque e erga uma Barreira
lesson-arena = Pegue a espada e encare a Arena
lesson-walk = Arraste aqui para andar
lesson-swing = Toque ou segure para atacar
lesson-turret = Toque e invoque a Torreta
lesson-items = Toque para usar um item
lesson-tasks = Cumpra missões e ganhe baús
lesson-boxes = Abra seus baús
lesson-boosts = Chegaram bônus na loja
lesson-endless = Até onde você aguenta?
lesson-super = Toque e acerte todo mundo
lesson-trap = Toque no barril para explodi-lo
lesson-call = Chame a onda antes e ganhe mana
lesson-pin = Quer manter a vizinha? Segure para fixar

## Refusals

refusal-no_coins = Faltam moedas
refusal-no_diamonds = Faltam diamantes
refusal-no_mana = Falta mana
refusal-none_left = Acabou
refusal-grid_full = Sem espaço: junte ou venda armas
refusal-last_gun = Fique com ao menos uma arma
refusal-too_small = As armas da loja não se dividem
refusal-nothing_to_sell = Solte uma arma aqui para vender
refusal-nothing_to_restore = Não há jogo anterior para recuperar
refusal-not_ready = Espere um pouco
refusal-not_found = Falta descobrir
refusal-locked = Falta liberar
refusal-few_stars = Ganhe mais estrelas neste capítulo
refusal-outside_zone = Jogue no seu lado do campo
refusal-at_top = Já está no nível máximo
refusal-not_now = Agora não dá

## Pause and results

paused = Pausa
resume = Continuar
restart = Recomeçar
leave = Sair
cancel = Cancelar
ask_restart = Recomeçar esta batalha do início?
ask_retreat = Sair da fase? Você não perde armas nem moedas.
victory = Vitória!
defeat = Derrota
run_over = Fim de jogo
defeat_note = O forte caiu, mas você fica com as armas e as moedas.
waves_won = { $n ->
    [1] { $n } onda vencida
   *[other] { $n } ondas vencidas
}
next_star = Próxima estrela: sofra até { $n } de dano
new_best = Novo recorde!
damage_dealt = Dano causado
unlocked = Você liberou { $n }
next_stage = Próxima fase
play_again = Jogar de novo
try_again = Tentar de novo
source-guns = Armas
source-mage = Mago
source-cards = Cartas
source-items = Itens
source-super = Super
source-sword = Espada
feature-ray = o Raio
feature-cards = as cartas
feature-upgrades = as melhorias
feature-barrier = a Barreira
feature-arena = a Arena
feature-turret = a Torreta
feature-items = os itens
feature-tasks = missões e baús
feature-boosts = os bônus
feature-endless = Infinito e Desafio
feature-super = o Super

## The mage

mage_level = Nível { $n }!
fresh_start = Um novo começo
pick_element = Dê um elemento a uma magia.
pick_afresh = O mago começa do zero. Escolha um elemento grátis.
pick_to_replace = Magias completas. Troque um elemento ou pule.
pick_hint = Toque em uma opção para ver o efeito.
confirm = Confirmar
skip = Pular
new_mix = Mistura nova!
mix_bonus = +{ $n }% de dano mágico para sempre
spell-ray = Raio
spell-barrier = Barreira
spell-turret = Torreta
element-fire = Fogo
element-ice = Gelo
element-wind = Vento
about_element-fire = Causa { $rate } de dano por segundo, por { $seconds } s.
about_element-ice = { $percent ->
    [100] Congela por { $seconds } s.
   *[other] Lentidão de { $percent }% por { $seconds } s.
}
about_element-wind = Empurra { $distance ->
    [0.5] meio passo.
    [1] { $distance } passo.
   *[other] { $distance } passos.
}
mix-steam = Vapor
about_mix-steam = Deixa uma nuvem que atrasa os ataques inimigos.
mix-wildfire = Fogo Selvagem
about_mix-wildfire = O fogo pula para os vizinhos.
mix-blizzard = Nevasca
about_mix-blizzard = A lentidão também pega os vizinhos.
mix-blue_flame = Chama Azul
about_mix-blue_flame = Inimigos em chamas não se curam.
mix-deep_frost = Geada Profunda
about_mix-deep_frost = Quem fica lento perde a armadura.
mix-tornado = Tornado
about_mix-tornado = O inimigo empurrado fere quem ele acerta.
mix-white_flame = Chama Branca
about_mix-white_flame = Quem morre em chamas explode.
mix-ice_age = Era Glacial
about_mix-ice_age = Quem morre congelado se estilhaça e congela os vizinhos.
mix-cyclone = Ciclone
about_mix-cyclone = Um vórtice puxa os outros para onde o alvo cai.
mix-scalding_steam = Vapor Escaldante
about_mix-scalding_steam = Deixa uma nuvem que queima quem entra.
mix-firestorm = Tempestade de Fogo
about_mix-firestorm = Chovem brasas em volta do alvo.
mix-searing_ice = Gelo Candente
about_mix-searing_ice = Causa dano extra quando a lentidão acaba.
mix-freezing_blizzard = Nevasca Congelante
about_mix-freezing_blizzard = Deixa gelo no chão, que causa lentidão.
mix-flaming_hurricane = Furacão Flamejante
about_mix-flaming_hurricane = Um redemoinho de fogo avança, afastando-se do mago.
mix-frozen_tempest = Tempestade Gélida
about_mix-frozen_tempest = Estilhaços saem do alvo em leque.
mix-elemental_storm = Tempestade Elemental
about_mix-elemental_storm = Um relâmpago leva os três elementos a mais três inimigos.

## Cards. Their numbers come from the content.

card-bear_berserker = Urso Furioso
about_card-bear_berserker = Durão, encara inimigos no chão. Abaixo de { $health }% de vida, entra em fúria: anda e bate { $percent }% mais rápido.
card-frost_ranger = Arqueira Gélida
about_card-frost_ranger = Acerta no chão e no ar. Suas flechas freiam movimento e ataque em { $percent }% por { $seconds } s.
card-winged_demon = Demônio Alado
about_card-winged_demon = Voa e luta no chão e no ar. Dispara contra alvos distantes, e esse primeiro golpe causa dano x{ $times }.
card-catapult = Catapulta
about_card-catapult = Lança pedras em grupos no chão, de { $min } a { $max } passos de distância. Quebra com o tempo.
card-fire_catapult = Catapulta de Fogo
about_card-fire_catapult = Lança magma em grupos no chão, que queimam por { $seconds } s. Quebra com o tempo.
card-thunder_cloud = Trovoada
about_card-thunder_cloud = Atinge todos na área, no chão e no ar, e os atordoa por { $seconds } s.
card-curse_doll = Boneco Maldito
about_card-curse_doll = Inimigos na área sofrem { $percent }% a mais de qualquer dano por { $seconds } s.
card-poison_cloud = Nuvem Tóxica
about_card-poison_cloud = Envenena uma grande área por { $lasts } s e ignora armaduras. Construções sofrem { $percent }% do dano.
card-hailstorm = Granizo
about_card-hailstorm = Chove granizo por { $lasts } s. Cada pedra causa dano e deixa o inimigo { $percent }% mais lento por { $seconds } s.

## Guns

gun-pistol = Pistola
gun-rifle = Fuzil
gun-machine_gun = Metralhadora
gun-sniper = Rifle Sniper
gun-shotgun = Escopeta
gun-smg = Submetralhadora
material-scrap = de Sucata
material-steel = de Aço
material-gold = de Ouro
material-crystal = de Cristal
material-magma = de Magma
material-star = Estelar
upgrade-power = Potência
upgrade-speed = Cadência
upgrade-income = Renda
upgrade_note = Nível { $level }: +{ $now }%
    Próximo: mais { $gain }%
top_level = Máx.

## Stages

briefing = Preparar
fight = Lutar!
hard = Difícil
about_hard = Inimigos mais fortes, que acompanham suas armas. Vença para ganhar a medalha.
stage_on_hard = Fase { $n } · Difícil
medal_won = Venceu no Difícil!
first_win = Pela primeira vitória
stars = Estrelas
goal_win = Vença
goal_damage = Sofra até { $n } de dano
next_star_goal = Próxima estrela: { $n }
call_wave = Chame a próxima onda agora e ganhe mana
stage_name-first_light = Primeira Luz
stage_name-quick_feet = Pés Ligeiros
stage_name-many_from_one = De Um, Muitos
stage_name-powder_day = Dia de Pólvora
stage_name-heavy_steps = Passos Pesados
stage_name-over_the_hedge = Por Cima da Sebe
stage_name-soap_and_spit = Sabão e Cuspe
stage_name-shell_road = Estrada dos Cascos
stage_name-the_last_cart = A Última Carroça
stage_name-a_crown_of_goo = Coroa de Gosma
stage_name-eyes_in_the_reeds = Olhos nos Juncos
stage_name-wings_over_water = Asas sobre a Água
stage_name-house_call = Visita Médica
stage_name-thick_skins = Casca Grossa
stage_name-a_mind_of_its_own = Vontade Própria
stage_name-short_fuses = Pavio Curto
stage_name-leapfrog = Pula-Sapo
stage_name-moonless = Noite sem Lua
stage_name-false_lights = Luzes Falsas
stage_name-three_mouths = Três Bocas
stage_name-shield_wall = Muro de Escudos
stage_name-over_the_dunes = Por Cima das Dunas
stage_name-three_nests = Três Ninhos
stage_name-under_the_sand = Debaixo da Areia
stage_name-riddle_of_the_sands = Enigma das Areias
stage_name-downhill = Ladeira Abaixo
stage_name-pickpockets = Mãos Leves
stage_name-the_old_breach = A Velha Brecha
stage_name-war_drums = Tambores de Guerra
stage_name-belly_up = De Pernas pro Ar
stage_name-rime_and_reason = Casca de Gelo
stage_name-thin_ice = Gelo Fino
stage_name-polar_night = Noite Polar
stage_name-special_delivery = Entrega Especial
stage_name-eye_of_the_storm = Olho da Tormenta
stage_name-cold_hands = Mãos Geladas
stage_name-avalanche = Avalanche
stage_name-the_long_crack = A Grande Fenda
stage_name-hall_of_mirrors = Sala dos Espelhos
stage_name-deep_freeze = Abaixo de Zero
stage_name-powder_run = Rastilho
stage_name-tremors = Tremores
stage_name-playing_with_fire = Brincando com Fogo
stage_name-from_the_ashes = Das Cinzas
stage_name-hammer_and_tongs = A Ferro e Fogo
stage_name-slag_heap = Monte de Escória
stage_name-ore_cart = Carga de Minério
stage_name-lodestone = Pedra-Ímã
stage_name-ash_fall = Chuva de Cinzas
stage_name-boiling_point = Ponto de Ebulição
stage_name-double_trouble = Dose Dupla
stage_name-the_nursery = O Berçário
stage_name-dead_air = Ar Parado
stage_name-last_barrels = Últimos Barris
stage_name-strings_attached = Por um Fio
stage_name-copycats = Imitadores
stage_name-gnawed_walls = Muros Roídos
stage_name-quick_learners = Aprendem Rápido
stage_name-all_of_them = Todos de Uma Vez
stage_name-queens_chamber = A Câmara da Rainha
terrain-hedges = Sebes
about_terrain-hedges = Quem anda se aperta nas brechas. Quem voa passa por cima.
terrain-pools = Poças
about_terrain-pools = Atrasam quem entra e curam inimigos. { ICON("ice") } Gelo sela a poça.
terrain-sandstorm = Tempestade de Areia
about_terrain-sandstorm = Vai e volta, e oculta os inimigos. { ICON("wind") } Vento a dissipa.
terrain-ice = Gelo
about_terrain-ice = Quem anda acelera. Empurrados, deslizam para as fendas.
terrain-vents = Fumarolas
about_terrain-vents = O Raio ou uma carta de feitiço detona a fumarola acesa.
terrain-creep = Limo
about_terrain-creep = Avança e blinda quem anda nele. { ICON("fire") } Fogo o faz recuar.
twist-kegs = Barris
about_twist-kegs = Toque num barril para explodi-lo. Espere juntar um bando!
twist-conveyor = Esteira
about_twist-conveyor = As cartas chegam uma a uma e não custam mana.
twist-caravan = Caravana
about_twist-caravan = Uma carroça cruza o campo. Proteja-a.
twist-night = Noite
about_twist-night = Todo inimigo no escuro fica oculto.
twist-nests = Ninhos
about_twist-nests = Cada ninho manda as ondas da sua faixa. Segure o dedo num deles para destruí-lo.
twist-cracked_wall = Muro Rachado
about_twist-cracked_wall = Três casas atiram na metade do ritmo. Elas mudam a cada onda.
goal-kegs = Pegue { $n } inimigos nas explosões
goal-conveyor = Derrote { $n } inimigos com cartas
goal-caravan = A carroça sobrevive
goal-night = Derrote { $n } inimigos no escuro
goal-nests = Destrua { $n } ninhos
goal-cracked_wall = Termine { $n } ondas com a melhor arma fora das rachaduras

## Traits and knacks

trait-armoured = Blindado
about_trait-armoured = Os tiros ricocheteiam.
trait-bubble = Bolha
about_trait-bubble = Absorve muitos golpes.
trait-fast = Veloz
about_trait-fast = Esquiva até ser atrasado.
trait-flying = Voador
about_trait-flying = Passa por cima de tudo.
trait-molten = Incandescente
about_trait-molten = Explode se não for atrasado à metade.
trait-regenerating = Regenerante
about_trait-regenerating = Cura-se o tempo todo.
trait-shielded = Protegido
about_trait-shielded = A escolta absorve o dano. Segure o dedo nela para mirar.
trait-swarm = Enxame
about_trait-swarm = Minúsculos, e são muitos.
trait-veiled = Oculto
about_trait-veiled = Sofre metade do dano se você não mirar nele.
trait-warded = Resguardado
about_trait-warded = Leva metade do dano do mago.
knack-spot = Revelar
about_knack-spot = Revelar: expõe os Ocultos.
knack-flak = Antiaéreo
about_knack-flak = Antiaéreo: derruba os Voadores.
knack-suppress = Suprimir
about_knack-suppress = Suprimir: atrasa Velozes e Incandescentes.
knack-puncture = Perfurar
about_knack-puncture = Perfurar: atravessa os Blindados.
knack-scatter = Espalhar
about_knack-scatter = Espalhar: respinga no Enxame.
knack-shred = Retalhar
about_knack-shred = Retalhar: estoura Bolhas e corta a cura.
fort_starts_at = O forte começa com { $n }
also_brings = Também traz
beaten_by = Use: { $n }
split = DIVIDIR
let_go_to_pin = Solte para fixar
let_go_to_unpin = Solte para desafixar
hint_link = Contra { $n }: ponha ao lado da melhor
hint_split = Contra { $n }: divida esta arma

## Enemies

unit-virus = Vírus
about_unit-virus = Anda até o forte e morde.
unit-virusling = Virusinho
about_unit-virusling = Pequeno e ligeiro, nunca anda só.
unit-speeder = Apressado
about_unit-speeder = Velocíssimo. Esquiva dos tiros até ser atrasado.
unit-splitter = Divisor
about_unit-splitter = Ao morrer, estoura em vírus menores.
unit-healer = Curandeiro
about_unit-healer = Cura a si mesmo. Acabe logo com ele.
unit-drifter = Planador
about_unit-drifter = Voa por cima de barreiras e tropas.
unit-spitter = Cuspidor
about_unit-spitter = Fica de longe, cuspindo.
unit-shell = Cascudo
about_unit-shell = Tiros ricocheteiam. Perfure, queime ou envenene.
unit-mother = Mãezona
about_unit-mother = Fica no fundo gerando filhotes. Segure para mirar.
unit-spore_tower = Torre de Esporos
about_unit-spore_tower = Cria raízes e joga esporos no forte.
unit-treasure_box = Baú do Tesouro
about_unit-treasure_box = Derrote-o e ganhe um baú de itens.
unit-gnat = Mosquito
about_unit-gnat = Vem às dúzias, voando.
unit-blister = Bolhudo
about_unit-blister = Sua bolha absorve golpes de qualquer tamanho.
unit-hopper = Saltador
about_unit-hopper = Salta o primeiro obstáculo, se não for atrasado.
unit-lurker = Espreitador
about_unit-lurker = As armas o ignoram. Mire nele ou queime-o.
unit-medic = Enfermeiro
about_unit-medic = Cura quem está perto. Mire nele primeiro.
unit-leech = Sanguessuga
about_unit-leech = Cresce com tudo o que você põe no caminho dela.
unit-bloater = Inchado
about_unit-bloater = Explode em amigos e inimigos. Estoure-o cedo!
unit-toad = Sapão
about_unit-toad = Engole uma tropa até ser derrotado.
unit-wisp = Fogo-Fátuo
about_unit-wisp = Voa e mal se vê.
unit-bulwark = Baluarte
about_unit-bulwark = Blinda quem vem atrás. O Raio atravessa.
unit-mortar = Morteiro
about_unit-mortar = Bombardeia de fora do alcance. Mire nele.
unit-burrower = Escavador
about_unit-burrower = Oculto e veloz, até chegar perto do muro.
unit-roller = Rolador
about_unit-roller = Ganha embalo. Empurre ou atordoe para pará-lo.
unit-thief = Ladrão
about_unit-thief = Foge com 3 de mana. Mate-o para recuperar.
unit-drummer = Tamboreiro
about_unit-drummer = Acelera quem está perto. Mire nele primeiro.
unit-rimeback = Dorso Gélido
about_unit-rimeback = O fogo derrete sua armadura por um instante.
unit-skater = Patinador
about_unit-skater = Ziguezagueia pelo campo. Atrase-o.
unit-carrier = Cargueiro
about_unit-carrier = Solta quatro vírus onde morre.
unit-chiller = Congelador
about_unit-chiller = Congela um espaço enquanto vive. Mova a arma!
unit-snowball = Bola de Neve
about_unit-snowball = Cresce ao rolar. Acerte cedo ou queime.
unit-prism = Prisma
about_unit-prism = Barra o Raio e distribui bolhas.
unit-sapper = Sapador
about_unit-sapper = Explode na primeira coisa que encontra.
unit-cinder = Brasa
about_unit-cinder = Queimar só a deixa mais rápida. Use Gelo.
unit-phoenix = Fênix
about_unit-phoenix = Deixa um ovo. Quebre-o em 4 segundos.
unit-phoenix_egg = Ovo de Fênix
about_unit-phoenix_egg = Choca em 4 segundos.
unit-slag = Escória
about_unit-slag = Divide-se em duas, ambas blindadas.
unit-slag_half = Pedaço de Escória
about_unit-slag_half = Pequeno, e ainda blindado.
unit-magnet = Ímã
about_unit-magnet = Atrai os tiros que passam perto.
unit-twin = Gêmeo
about_unit-twin = Volta, se o gêmeo não cair em 3 segundos.
unit-nullifier = Anulador
about_unit-nullifier = Protege do mago quem está perto.
unit-mimic = Mímico
about_unit-mimic = Copia a última tropa que você jogou.
unit-adaptor = Adaptador
about_unit-adaptor = Leva metade do dano do que mais o feriu.
unit-slime_half = Meia Gosma
about_unit-slime_half = Derrote uma metade antes que se juntem!
unit-slime_tyrant = Tirano Gosma
about_unit-slime_tyrant = As metades se juntaram. Nada o detém.
unit-hydra_head = Cabeça da Hidra
about_unit-hydra_head = Renasce, se não for queimada ou retalhada.
unit-boss_virus = Vírus Gigante
about_unit-boss_virus = Segure o dedo nele para interromper o golpe.
unit-link_boss = Cérebro Mestre
about_unit-link_boss = Os neurônios o protegem. Mire neles antes.
unit-link_node = Neurônio
about_unit-link_node = Protege o chefão. Segure para mirar nele.
unit-slime_king = Rei Gosma
about_unit-slime_king = Divide-se em dois. Mate uma metade antes que se juntem.
unit-bog_hydra = Hidra do Brejo
about_unit-bog_hydra = As cabeças a protegem e renascem.
unit-dune_scarab = Besouro das Dunas
about_unit-dune_scarab = Barre a investida com uma tropa, e ele capota.
unit-frost_maw = Bocarra Gelada
about_unit-frost_maw = Congela a fileira marcada da grade. Mude as armas de lugar!
unit-magma_brute = Brutão de Magma
about_unit-magma_brute = Explode, se não for atrasado à metade enquanto esquenta.
unit-plague_queen = Rainha da Praga
about_unit-plague_queen = Quebre os ovos. Ferida, ela ganha o que nascer.
unit-queen_egg = Ovo da Rainha
about_unit-queen_egg = O selo mostra o que vai nascer.
unit-mirage_sphinx = Esfinge da Miragem
about_unit-mirage_sphinx = Duas das três são falsas. Revelar II as desfaz.
unit-sphinx_decoy = Miragem
about_unit-sphinx_decoy = Gasta os seus tiros até ser revelada.
unit-storm_roc = Roca da Tormenta
about_unit-storm_roc = No ar, quase não se fere. Antiaéreo ou um empurrão a derruba.
unit-forge_tyrant = Tirano da Forja
about_unit-forge_tyrant = Quebre as bigornas, ou ele as vestirá.
unit-forge_anvil = Bigorna
about_unit-forge_anvil = Blinda os lacaios. Segure o dedo nela para mirar.
unit-worn_anvil = Bigorna Vestida
about_unit-worn_anvil = Absorve o dano do Tirano.
unit-puppeteer = Titereiro
about_unit-puppeteer = Rouba a sua tropa mais cara e cresce com isso.
unit-nest = Ninho
about_unit-nest = Quando cai, acabam as ondas da sua faixa.
unit-orc = Orc
about_unit-orc = Chega perto e bate. Recue e contra-ataque.
unit-skeleton = Esqueleto
about_unit-skeleton = Mantém distância e atira ossos.
unit-chort = Diabrete
about_unit-chort = Dispara em linha reta. Saia da frente.
unit-big_demon = Diabão
about_unit-big_demon = Soca o chão. Saia do círculo.
unit-bone_lich = Lich dos Ossos
about_unit-bone_lich = Atira caveiras em leque. Passe entre elas.
unit-ogre_chief = Chefe Ogro
about_unit-ogre_chief = Varre tudo de perto e investe de longe.

## Places

place-meadow = Campina Verde
place-swamp = Brejo Sombrio
place-desert = Dunas Ardentes
place-glacier = Geleira Brava
place-volcano = Pico das Cinzas
place-hive = A Colmeia
place-dungeon = A Masmorra
place-crypt = A Cripta
place-grove = Bosque em Ruínas
place-ice_cave = Gruta de Gelo
place-forge = A Forja
place-throne = Sala do Trono

## Home

home = Início
continue = Continuar
play = Jogar
done = Pronto
ok = OK
upgrades = Melhorias
deck = Deck
shop = Loja
tasks = Missões
boxes = Baús
boosts = Bônus
grimoire = Grimório
arena = Arena
endless = Infinito
daily = Desafio
replays = Replays
settings = Ajustes
welcome_back = Você voltou!
away_note = Suas armas renderam por { $time }. Sem você, elas rendem por até { $hours } horas.
collect = Pegar

## Deck and Grimoire

in_battle = Em batalha
in_reserve = Na reserva
level = Nv { $n }
level_up = Evoluir
card_level = Nível { $level }. Cada nível dá +{ $gain }% de dano e vida.
swap_for = Levar para a batalha no lugar de:
mixes = Misturas
bestiary = Bestiário
mixes_found = { $found } de { $all }: +{ $bonus }% de dano mágico
enemies_met = Vistos: { $found } de { $all }

## Shop, boxes and tasks

coins = Moedas
diamonds = Diamantes
card_copies = Cópias de carta
minutes = { $n } min
item-air_support = Apoio Aéreo
about_item-air_support = Lança uma caixa no campo. Toque para abrir.
item-free_fire = Fogo à Vontade
about_item-free_fire = Uma superarma por { $n } s.
item-split_second = Tiro Turbo
about_item-split_second = Tiros bem mais rápidos por { $n } s.
boost-double_profit = Lucro em Dobro
about_boost-double_profit = Armas rendem x{ $n } por { $minutes } min de batalha.
boost-multi_gold = Moedas x{ $n }
about_boost-multi_gold = Ganhe { $n }x mais moedas por { $minutes } min de batalha.
boost-auto_merge = Autofusão
about_boost-auto_merge = Junta armas iguais por { $minutes } min de batalha.
about_hours = { ICON("coin") }{ $coins } na hora: a renda de { $hours } h fora.
about_box = Use na tela Baús.
box-item = Baú de itens
box-task = Baú de missão
box-lucky = Baú da sorte
box-draw = Roleta
open = Abrir
spin = Girar
odds = Chances
claim = Pegar
tasks_today = Hoje
tasks_lasting = Jornada
tasks_renew = Novas missões em { $hours } h { $minutes } min
task-kill = Derrote { $n } inimigos
task-kill_boss = { $n ->
    [1] Derrote um chefão
   *[other] Derrote { $n } chefões
}
task-kill_elite = { $n ->
    [1] Derrote um minichefe
   *[other] Derrote { $n } minichefes
}
task-fuse = Junte armas { $n } vezes
task-buy_gun = Compre { $n } armas
task-upgrade = Compre { $n } melhorias
task-win_stage = Vença { $n } fases
task-win_three_stars = { $n ->
    [1] Vença com três estrelas
   *[other] Vença { $n } vezes com três estrelas
}
task-cast_spell = Lance { $n } magias
task-pick_element = Escolha { $n } elementos
task-play_card = Jogue { $n } cartas
task-use_item = Use { $n } itens
task-use_super = Use o Super { $n } vezes
task-open_box = Abra { $n } baús
task-clear_wave = Vença { $n } ondas na Arena
task-endless_kill = Derrote { $n } inimigos no Infinito
task-find_mix = Descubra { $n } misturas
task-clear_stage = Vença a fase { $n }
task-own_gun_level = Crie uma arma de nível { $n }

## Arena, Endless, Daily and replays

about_arena = Seis salas, dez vidas, uma espada. Cada sala vencida dá diamantes e cartas.
about_endless = Comece do zero e enfrente uma praga sem fim. Cada abate vale um ponto.
earlier_daily = { $n ->
    [one] Desafio de ontem
   *[other] Desafio de { $n } dias atrás
}
finish_run = Terminar: { $n }
about_daily = O Infinito de hoje: as mesmas ondas e o mesmo deck para todo mundo.
best_time = Melhor tempo: { $n }
best_waves = Recorde: { $won } de { $all } ondas
best_kills = Recorde: { $n }
force = Força { $n }
sword-apprentice = Espada Curta
sword-knight = Espada Nobre
sword-cleaver = Cutelo
sword-sunblade = Lâmina Solar
no_replays = Termine uma batalha para revê-la aqui.
the_end = Fim
replay_other_terms = Não comparável: este replay marca { $n }, mas em condições diferentes das do jogo atual.
not_comparable = Não comparável
replay_too_heavy = Este replay exige muito mais que qualquer batalha real, então foi interrompido.
replay_verified = Replay conferido. A pontuação de { $n } é real.
replay_diverged = Este replay não bate com o resultado gravado.
scenario_over = O cenário chegou ao fim.

## Settings

setting-music = Música
setting-effects = Efeitos
setting-haptics = Vibração
setting-left_handed = Modo canhoto
setting-shake = Tremor de tela
setting-flashes = Flashes
setting-damage_numbers = Números de dano
setting-battery_saver = Economizar bateria
setting-high_frame_rate = Mais de 60 quadros por segundo
language_name = Português
decimal_mark = ,
language = Idioma
options = Opções
your_save = Seu progresso
about_game = Sobre
text_size = Tamanho do texto
text_size-normal = Normal
text_size-large = Grande
text_size-largest = Enorme
export = Copiar código
export_file = Salvar arquivo
import = Importar
reset = Apagar
restore = Recuperar
privacy = Privacidade
licences = Licenças
credits = Créditos
report = Relatar problema
version = Versão { $n }
exported = Save copiado: é só colar
exported_without_battles = Copiado, sem as batalhas em andamento. Salvar arquivo guarda tudo.
imported = Save importado
restored = Seu jogo anterior voltou
ask_import = Trocar seu progresso pelo save que você copiou? Se for um arquivo, abra e copie o texto dele antes.
ask_reset = Apagar seu progresso e voltar à fase 1?
ask_restore = Voltar ao jogo que você tinha antes de apagar ou importar? Fases vencidas: { $stages }. Diamantes: { $diamonds }.
credits_text = Jogo, arte e som dos mantenedores do Fusehold, sob a licença MIT ou Apache 2.0.

    Feito com Rust, Bevy e Kira.

    Fontes: Lilita One, de Juan Montoreano, Nunito, de Nunito Project Authors, e M PLUS 2, de M+ Fonts Project Authors, sob a SIL Open Font License.

## Notices

notice = Aviso
notice_restored = Seu último save estava corrompido, então o jogo abriu o anterior.
notice_lost = Seu save estava corrompido e não abriu. Uma cópia foi guardada e um novo jogo começou.
notice_newer = Seu save é de uma versão mais nova. Ele está intacto, e nada será salvo até você atualizar.
notice_unreadable = Não deu para ler seu save agora. Ele está intacto, e nada será salvo desta vez.
notice_in_use = Outra cópia do jogo está usando este save, então nada será salvo aqui.
notice_not_saved = Não deu para salvar. Você pode seguir jogando, e o jogo vai tentar de novo.
notice_disk_full = Não deu para salvar. Libere espaço: você pode seguir jogando, e o jogo vai tentar de novo.
notice_no_spare = Seu progresso está salvo, mas não deu para gravar a cópia reserva.
notice_no_replay = Não deu para guardar o replay desta batalha.
notice_not_replaced = Não deu para guardar uma cópia do seu jogo, então nada mudou.
notice_dropped = Uma parte deste save não pôde ser lida e ficou de fora. O resto está inteiro, e o original não foi apagado.
notice_not_imported = Não há um save inteiro na área de transferência. Copie o código todo e tente de novo. Nada mudou.
notice_other_rules = Esta batalha usou regras antigas, então não dá para rever nem conferir.
notice_written = O arquivo foi salvo aqui:
notice_failed = Não deu certo.

## Testers

tester = Menu de testes
tester_note = Este é outro save. O seu está seguro.
unlock_all = Liberar tudo
frame_times = Tempo de quadro
benchmark = Benchmark
back_to_my_save = Meu save
jump_to_stage = Ir para a fase
frame_report = Quadros: mediana { $median } ms, percentil 99 { $slow } ms

## What a long press says of an icon

icon-air_support = { item-air_support }
icon-ammo = Recarregando
icon-arena = { arena }
icon-arrow_up = Pronto para subir de nível
icon-auto_merge = { boost-auto_merge }
icon-back = Voltar
icon-battery = { setting-battery_saver }
icon-cards = { source-cards }
icon-check = Escolhido ou concluído
icon-clock = Tempo
icon-close = Desligado ou não permitido
icon-coin = { coins }
icon-crown = Minichefe
icon-daily = { daily }
icon-deck = { deck }
icon-double_profit = { boost-double_profit }
icon-draw = { box-draw }
icon-endless = { endless }
icon-export = Compartilhar
icon-fire = { element-fire }
icon-flash = { setting-flashes }
icon-free_fire = { item-free_fire }
icon-frozen = Congelado
icon-cracked = Rachado: metade do ritmo
icon-story = { story }
icon-gear = { settings }
icon-gem = { diamonds }
icon-grimoire = { grimoire }
icon-guns = { source-guns }
icon-hand = Toque aqui
icon-haptics = { setting-haptics }
icon-hard = Difícil
icon-horn = Próxima onda
icon-medal = Medalha do Difícil
icon-medal_empty = Medalha ainda não ganha
icon-pin = Fixada
icon-split = Dividir
icon-heart = Uma vida
icon-heart_empty = Uma vida perdida
icon-home = { home }
icon-ice = { element-ice }
icon-import = { import }
icon-income = Moedas ganhas por segundo
icon-info = Mais informações
icon-item_box = { box-item }
icon-item_box_open = { box-item }
icon-language = Idioma
icon-left_hand = { setting-left_handed }
icon-lock = Bloqueado
icon-lucky_box = { box-lucky }
icon-lucky_box_open = { box-lucky }
icon-mage = { source-mage }
icon-mana = Mana, que as cartas custam
icon-map = Mapa das fases
icon-multi_gold = Mais moedas
icon-music = { setting-music }
icon-next = Avançar
icon-numbers = { setting-damage_numbers }
icon-pause = Pausar
icon-play = { play }
icon-power = { upgrade-power }
icon-replay = { replays }
icon-report = { report }
icon-restart = { restart }
icon-shake = { setting-shake }
icon-shield = A vida do forte
icon-shop = { shop }
icon-skull = { defeat }
icon-sound = { setting-effects }
icon-speed = { upgrade-speed }
icon-split_second = { item-split_second }
icon-star = Uma estrela conquistada
icon-star_empty = Uma estrela a conquistar
icon-task_box = { box-task }
icon-task_box_open = { box-task }
icon-tasks = { tasks }
icon-trash = Vender uma arma
icon-trophy = { victory }
icon-undo = { undo }
icon-upgrade = { upgrades }
icon-wind = { element-wind }
battle_speed = Velocidade da batalha
boss_health = A vida do chefe
enemies_to_come = Inimigos restantes
watch = Assistir

## The story

story = História
after_stage = Depois da fase { $n }
scene-opening = O Acendedor de Lampiões
scene-the_thread = O Fio
scene-out_of_the_swamp = Saindo do Brejo
scene-the_last_drop = A Última Gota
scene-a_cold_night = Uma Noite Fria
scene-the_hive = Onde o Fio Acaba
scene-ending = De Volta
story-lamps = Pavio só devia cuidar dos lampiões e da sua margarida.
story-plague = Aí a praga chegou, e a guarnição foi embora.
story-idea = Deixaram as armas. Pavio teve uma ideia.
story-thread = Um fio violeta saía da coroa do rei. Alguém segurava a outra ponta.
story-soaked = Pavio estava molhado até a barba. A margarida nunca esteve tão feliz.
story-water = Restava uma gota. Ele não pensou duas vezes.
story-shelter = O chapéu aqueceu a margarida. O urso, sem ninguém pedir, aqueceu Pavio.
story-ridge = Todos os fios levavam até ali. Desta vez, ninguém fugiu.
story-fall = A Rainha caiu, e dez mil fios se soltaram.
story-daisy = Ele a carregou o caminho todo. Parecia um bom lugar para ela.
story-home = Naquela noite, Pavio acendeu os lampiões. E teve ajuda.
your_campaign = A sua campanha
medals = Medalhas
enemies_defeated = Inimigos derrotados
bosses_defeated = Chefes derrotados
guns_fused = Armas fundidas
spells_cast = Feitiços lançados
cards_played = Cartas jogadas
what_next = E agora?
next_hard = Toda fase tem medalha.
next_endless = Todas as terras e chefes.
next_daily = Uma partida nova por dia.
next_arena = Pavio pega a espada.
