## Battle

stage = Stage { $n }
range = Practice
room_and_wave = Room { $room } · Wave { $wave }
enemies_left = { $n } left
kills = { $n ->
    [one] { $n } kill
   *[other] { $n } kills
}
per_second = +{ $n }/s
xp = XP
buy = BUY
undo = Undo
super = SUPER
next_card = Next
new_enemy = New: { $n }
new_gun = New gun!
gun_name = { $material } { $gun }
banner-mini_boss = Mini-boss!
banner-swarm = Swarm!
banner-boss = Boss!
banner-stalled = The plague rages!
banner-next_room = Next room
mage_upgrade-faster_attacks = Level up: Faster attacks
mage_upgrade-more_damage = Level up: +1 Damage

## Teaching, in eight words at most

lesson-fuse = Drag a gun onto its twin
lesson-buy = Tap to buy a gun
lesson-aim = Hold an enemy to aim
lesson-ray = Tap to cast the Ray
lesson-cards = Drag a card onto the field
lesson-upgrades = Make every gun stronger
lesson-barrier = Tap to raise a Barrier
lesson-arena = Take a sword into the Arena
lesson-walk = Drag here to walk
lesson-swing = Tap or hold to swing
lesson-turret = Tap to summon a Turret
lesson-items = Tap to use an item
lesson-tasks = Finish tasks to earn boxes
lesson-boxes = Open your boxes
lesson-boosts = Boosts are now in the shop
lesson-endless = How long can you hold out?
lesson-super = Tap to hit every enemy
lesson-trap = Touch the keg to blow it up
lesson-call = Call the wave early for mana
lesson-pin = Keep a neighbour: hold to pin it

## Refusals

refusal-no_coins = Not enough coins
refusal-no_diamonds = Not enough diamonds
refusal-no_mana = Not enough mana
refusal-none_left = None left
refusal-grid_full = The grid is full: fuse or sell
refusal-last_gun = You need at least one gun
refusal-too_small = The shop's guns are too small to split
refusal-nothing_to_sell = Drag a gun here to sell it
refusal-nothing_to_restore = There is no earlier game to bring back
refusal-not_ready = Not ready yet
refusal-not_found = Not found yet
refusal-locked = Still locked
refusal-few_stars = Earn more stars in this chapter
refusal-outside_zone = Deploy on your side of the field
refusal-at_top = Already at the top level
refusal-not_now = Not right now

## Pause and results

paused = Paused
resume = Resume
restart = Restart
leave = Leave
cancel = Cancel
ask_restart = Start this battle again from the beginning?
ask_retreat = Leave this stage? You keep your guns and coins.
victory = Victory!
defeat = Defeat
run_over = Run over
defeat_note = The fort has fallen, but you keep your guns and coins.
waves_won = { $n ->
    [one] { $n } wave won
   *[other] { $n } waves won
}
next_star = Next star: take { $n } damage or less
new_best = New best!
damage_dealt = Damage dealt
unlocked = Unlocked: { $n }
next_stage = Next stage
play_again = Play again
try_again = Try again
source-guns = Guns
source-mage = Mage
source-cards = Cards
source-items = Items
source-super = Super
source-sword = Sword
feature-ray = the Ray
feature-cards = cards
feature-upgrades = upgrades
feature-barrier = the Barrier
feature-arena = the Arena
feature-turret = the Turret
feature-items = items
feature-tasks = tasks and boxes
feature-boosts = boosts
feature-endless = Endless and Daily
feature-super = the Super

## The mage

mage_level = Level { $n }!
fresh_start = A fresh start
pick_element = Give an element to one spell.
pick_afresh = The mage begins anew. Pick one free element.
pick_to_replace = Every spell is full. Swap an element, or skip.
pick_hint = Tap a choice to see what it does.
confirm = Confirm
skip = Skip
new_mix = New mix!
mix_bonus = +{ $n }% magic damage, for good
spell-ray = Ray
spell-barrier = Barrier
spell-turret = Turret
element-fire = Fire
element-ice = Ice
element-wind = Wind
about_element-fire = Deals { $rate } damage a second for { $seconds } s.
about_element-ice = { $percent ->
    [100] Freezes for { $seconds } s.
   *[other] Slows by { $percent }% for { $seconds } s.
}
about_element-wind = Pushes back { $distance ->
    [one] { $distance } step.
   *[other] { $distance } steps.
}
mix-steam = Steam
about_mix-steam = Leaves a cloud in which enemies attack more slowly.
mix-wildfire = Wildfire
about_mix-wildfire = The burn jumps to neighbours.
mix-blizzard = Blizzard
about_mix-blizzard = The slow also reaches neighbours.
mix-blue_flame = Blue Flame
about_mix-blue_flame = Burning enemies cannot heal.
mix-deep_frost = Deep Frost
about_mix-deep_frost = Slowed enemies lose their armour.
mix-tornado = Tornado
about_mix-tornado = A pushed enemy hurts those it hits.
mix-white_flame = White Flame
about_mix-white_flame = Enemies that die burning explode.
mix-ice_age = Ice Age
about_mix-ice_age = Enemies that die frozen shatter, and freeze their neighbours.
mix-cyclone = Cyclone
about_mix-cyclone = A vortex pulls others to where the target lands.
mix-scalding_steam = Scalding Steam
about_mix-scalding_steam = Leaves a cloud that burns whoever enters.
mix-firestorm = Firestorm
about_mix-firestorm = Embers rain around the target.
mix-searing_ice = Searing Ice
about_mix-searing_ice = Deals a burst of damage when the slow ends.
mix-freezing_blizzard = Freezing Blizzard
about_mix-freezing_blizzard = Leaves ice on the ground that slows.
mix-flaming_hurricane = Flaming Hurricane
about_mix-flaming_hurricane = A fire whirl travels on, away from the mage.
mix-frozen_tempest = Frozen Tempest
about_mix-frozen_tempest = Shards fan out from the target.
mix-elemental_storm = Elemental Storm
about_mix-elemental_storm = Lightning carries all three elements to three more enemies.

## Cards. Their numbers come from the content.

card-bear_berserker = Bear Berserker
about_card-bear_berserker = A tough fighter of ground enemies. Below { $health }% health he rages, and moves and strikes { $percent }% faster.
card-frost_ranger = Frost Ranger
about_card-frost_ranger = Shoots ground and air. Her arrows slow moving and attacking by { $percent }% for { $seconds } s.
card-winged_demon = Winged Demon
about_card-winged_demon = Flies, and fights ground and air. He charges at far enemies, and that first hit deals x{ $times } damage.
card-catapult = Catapult
about_card-catapult = Lobs boulders at groups on the ground, from { $min } to { $max } steps away. Wears out in time.
card-fire_catapult = Fire Catapult
about_card-fire_catapult = Lobs magma at groups on the ground, who burn for { $seconds } s. Wears out in time.
card-thunder_cloud = Thunder Cloud
about_card-thunder_cloud = Strikes everyone in an area, ground and air, and stuns them for { $seconds } s.
card-curse_doll = Curse Doll
about_card-curse_doll = Enemies in an area take { $percent }% more damage from everything for { $seconds } s.
card-poison_cloud = Poison Cloud
about_card-poison_cloud = Poisons everyone in a wide area for { $lasts } s, through any armour. Structures take { $percent }% of it.
card-hailstorm = Hailstorm
about_card-hailstorm = Hail falls for { $lasts } s. Each stone hurts, and slows moving and attacking by { $percent }% for { $seconds } s.

## Guns

gun-pistol = Pistol
gun-rifle = Rifle
gun-machine_gun = Machine Gun
gun-sniper = Sniper Rifle
gun-shotgun = Shotgun
gun-smg = Submachine Gun
material-scrap = Scrap
material-steel = Steel
material-gold = Gold
material-crystal = Crystal
material-magma = Magma
material-star = Star
upgrade-power = Power
upgrade-speed = Speed
upgrade-income = Income
upgrade_note = Level { $level }: +{ $now }%
    Next: +{ $gain }% more
top_level = Max

## Stages

briefing = Briefing
fight = Fight!
hard = Hard
about_hard = Tougher enemies, who keep pace with your guns. Win for a medal.
stage_on_hard = Stage { $n } · Hard
medal_won = Won on Hard!
first_win = For the first win
stars = Stars
goal_win = Win
goal_damage = Take { $n } damage or less
next_star_goal = Next star: { $n }
call_wave = Call the next wave now, for mana
stage_name-first_light = First Light
stage_name-quick_feet = Quick Feet
stage_name-many_from_one = Many from One
stage_name-powder_day = Powder Day
stage_name-heavy_steps = Heavy Steps
stage_name-over_the_hedge = Over the Hedge
stage_name-soap_and_spit = Soap and Spit
stage_name-shell_road = Shell Road
stage_name-the_last_cart = The Last Cart
stage_name-a_crown_of_goo = A Crown of Goo
stage_name-eyes_in_the_reeds = Eyes in the Reeds
stage_name-wings_over_water = Wings over Water
stage_name-house_call = House Call
stage_name-thick_skins = Thick Skins
stage_name-a_mind_of_its_own = A Mind of Its Own
stage_name-short_fuses = Short Fuses
stage_name-leapfrog = Leapfrog
stage_name-moonless = Moonless
stage_name-false_lights = False Lights
stage_name-three_mouths = Three Mouths
stage_name-shield_wall = Shield Wall
stage_name-over_the_dunes = Over the Dunes
stage_name-three_nests = Three Nests
stage_name-under_the_sand = Under the Sand
stage_name-riddle_of_the_sands = Riddle of the Sands
stage_name-downhill = Downhill
stage_name-pickpockets = Pickpockets
stage_name-the_old_breach = The Old Breach
stage_name-war_drums = War Drums
stage_name-belly_up = Belly Up
stage_name-rime_and_reason = Rime and Reason
stage_name-thin_ice = Thin Ice
stage_name-polar_night = Polar Night
stage_name-special_delivery = Special Delivery
stage_name-eye_of_the_storm = Eye of the Storm
stage_name-cold_hands = Cold Hands
stage_name-avalanche = Avalanche
stage_name-the_long_crack = The Long Crack
stage_name-hall_of_mirrors = Hall of Mirrors
stage_name-deep_freeze = Deep Freeze
stage_name-powder_run = Powder Run
stage_name-tremors = Tremors
stage_name-playing_with_fire = Playing with Fire
stage_name-from_the_ashes = From the Ashes
stage_name-hammer_and_tongs = Hammer and Tongs
stage_name-slag_heap = Slag Heap
stage_name-ore_cart = Ore Cart
stage_name-lodestone = Lodestone
stage_name-ash_fall = Ash Fall
stage_name-boiling_point = Boiling Point
stage_name-double_trouble = Double Trouble
stage_name-the_nursery = The Nursery
stage_name-dead_air = Dead Air
stage_name-last_barrels = Last Barrels
stage_name-strings_attached = Strings Attached
stage_name-copycats = Copycats
stage_name-gnawed_walls = Gnawed Walls
stage_name-quick_learners = Quick Learners
stage_name-all_of_them = All of Them
stage_name-queens_chamber = The Queen's Chamber
terrain-hedges = Hedges
about_terrain-hedges = Walkers crowd into the gaps. Flyers cross.
terrain-pools = Pools
about_terrain-pools = They slow all who wade in, and heal enemies. { ICON("ice") } Ice seals one.
terrain-sandstorm = Sandstorm
about_terrain-sandstorm = It comes and goes, and veils enemies. { ICON("wind") } Wind clears it.
terrain-ice = Ice
about_terrain-ice = Walkers speed up. Push them, and they slide into crevasses.
terrain-vents = Vents
about_terrain-vents = The Ray or a spell card sets off a vent that glows.
terrain-creep = Creep
about_terrain-creep = It spreads, and armours walkers. { ICON("fire") } Fire burns it back.
twist-kegs = Kegs
about_twist-kegs = Touch a keg to blow it up. Wait for a crowd!
twist-conveyor = Conveyor
about_twist-conveyor = Cards arrive one by one, and cost no mana.
twist-caravan = Caravan
about_twist-caravan = A wagon crosses the field. Keep it safe.
twist-night = Night
about_twist-night = Every enemy in the dark is veiled.
twist-nests = Nests
about_twist-nests = Each nest sends its lane's waves. Hold one to destroy it.
twist-cracked_wall = Cracked Wall
about_twist-cracked_wall = Three slots fire at half rate. They change with each wave.
goal-kegs = Catch { $n } enemies in blasts
goal-conveyor = Defeat { $n } enemies with cards
goal-caravan = The wagon survives
goal-night = Defeat { $n } enemies in the dark
goal-nests = Destroy { $n } nests
goal-cracked_wall = End { $n } waves with your best gun off the cracks

## Traits and knacks

trait-armoured = Armoured
about_trait-armoured = Shots glance off.
trait-bubble = Bubble
about_trait-bubble = Soaks up many hits.
trait-fast = Fast
about_trait-fast = Dodges until slowed.
trait-flying = Flying
about_trait-flying = Passes over everything.
trait-molten = Molten
about_trait-molten = Erupts unless slowed to half speed.
trait-regenerating = Regenerating
about_trait-regenerating = Heals all the time.
trait-shielded = Shielded
about_trait-shielded = Its escorts take the damage. Hold one to aim at it.
trait-swarm = Swarm
about_trait-swarm = Tiny, and very many.
trait-veiled = Veiled
about_trait-veiled = Takes half damage unless you aim at it.
trait-warded = Warded
about_trait-warded = Takes half from the mage.
knack-spot = Spot
about_knack-spot = Spot: unveils the Veiled.
knack-flak = Flak
about_knack-flak = Flak: tears up the Flying.
knack-suppress = Suppress
about_knack-suppress = Suppress: slows the Fast and the Molten.
knack-puncture = Puncture
about_knack-puncture = Puncture: pierces the Armoured.
knack-scatter = Scatter
about_knack-scatter = Scatter: splashes a Swarm.
knack-shred = Shred
about_knack-shred = Shred: pops Bubbles and stops healing.
fort_starts_at = The fort starts at { $n }
also_brings = It also brings
beaten_by = Use: { $n }
split = SPLIT
let_go_to_pin = Let go to pin it
let_go_to_unpin = Let go to unpin it
hint_link = Against { $n }: put it by your best
hint_split = Against { $n }: split this gun

## Enemies

unit-virus = Virus
about_unit-virus = Walks to the fort and bites it.
unit-virusling = Virusling
about_unit-virusling = Small and quick, and never alone.
unit-speeder = Speeder
about_unit-speeder = Extremely fast. Dodges shots until slowed.
unit-splitter = Splitter
about_unit-splitter = Bursts into smaller viruses when it dies.
unit-healer = Healer
about_unit-healer = Heals itself. Finish it quickly.
unit-drifter = Drifter
about_unit-drifter = Flies over barriers and ground troops.
unit-spitter = Spitter
about_unit-spitter = Stops, and spits from afar.
unit-shell = Shell
about_unit-shell = Shots glance off. Puncture, burn or poison it.
unit-mother = Mother
about_unit-mother = Hangs back and breeds. Hold to aim at her.
unit-spore_tower = Spore Tower
about_unit-spore_tower = Takes root, and lobs spores at the fort.
unit-treasure_box = Treasure Box
about_unit-treasure_box = Drops an item box when defeated.
unit-gnat = Gnat
about_unit-gnat = Comes by the dozen, on the wing.
unit-blister = Blister
about_unit-blister = Its bubble soaks up hits of any size.
unit-hopper = Hopper
about_unit-hopper = Leaps the first thing in its way, unless slowed.
unit-lurker = Lurker
about_unit-lurker = Guns overlook it. Hold it, or burn it.
unit-medic = Medic
about_unit-medic = Heals those around it. Aim at it first.
unit-leech = Leech
about_unit-leech = Grows on whatever you put in its way.
unit-bloater = Bloater
about_unit-bloater = Bursts on friend and foe. Pop it early!
unit-toad = Toad
about_unit-toad = Swallows a troop until you kill it.
unit-wisp = Wisp
about_unit-wisp = Flies, and is hard to see.
unit-bulwark = Bulwark
about_unit-bulwark = Armours those behind it. The Ray goes through.
unit-mortar = Mortar
about_unit-mortar = Shells you from out of range. Aim at it.
unit-burrower = Burrower
about_unit-burrower = Veiled and fast, until it nears the wall.
unit-roller = Roller
about_unit-roller = Gathers speed. A push or a stun stops it.
unit-thief = Thief
about_unit-thief = Runs off with 3 mana. Kill it to get them back.
unit-drummer = Drummer
about_unit-drummer = Hastens those around it. Aim at it first.
unit-rimeback = Rimeback
about_unit-rimeback = Fire melts its armour, for a moment.
unit-skater = Skater
about_unit-skater = Swerves from lane to lane. Slow it.
unit-carrier = Carrier
about_unit-carrier = Drops four viruses where it dies.
unit-chiller = Chiller
about_unit-chiller = Freezes a slot while it lives. Move the gun!
unit-snowball = Snowball
about_unit-snowball = Grows as it rolls. Hit it early, or burn it.
unit-prism = Prism
about_unit-prism = Stops the Ray, and hands out bubbles.
unit-sapper = Sapper
about_unit-sapper = Blows up on the first thing that it meets.
unit-cinder = Cinder
about_unit-cinder = Burning only makes it faster. Use Ice.
unit-phoenix = Phoenix
about_unit-phoenix = Leaves an egg. Break it within 4 seconds.
unit-phoenix_egg = Phoenix Egg
about_unit-phoenix_egg = Hatches in 4 seconds.
unit-slag = Slag
about_unit-slag = Splits into two, both armoured.
unit-slag_half = Slag Lump
about_unit-slag_half = Small, and still armoured.
unit-magnet = Magnet
about_unit-magnet = Draws the shots that pass near it.
unit-twin = Twin
about_unit-twin = Comes back, unless its twin falls in 3 seconds.
unit-nullifier = Nullifier
about_unit-nullifier = Wards those around it from the mage.
unit-mimic = Mimic
about_unit-mimic = Copies the last troop that you played.
unit-adaptor = Adaptor
about_unit-adaptor = Takes half from what has hurt it most.
unit-slime_half = Slime Half
about_unit-slime_half = Kill one half before they meet!
unit-slime_tyrant = Slime Tyrant
about_unit-slime_tyrant = The halves have met. Nothing slows him.
unit-hydra_head = Hydra Head
about_unit-hydra_head = Grows back, unless burnt or shredded.
unit-boss_virus = Giant Virus
about_unit-boss_virus = Hold your finger on it to stop its slam.
unit-link_boss = Link Brain
about_unit-link_boss = Its nodes shield it. Aim at the nodes first.
unit-link_node = Link Node
about_unit-link_node = Shields its boss. Hold to aim at it.
unit-slime_king = Slime King
about_unit-slime_king = Splits in two. Kill a half before they meet.
unit-bog_hydra = Bog Hydra
about_unit-bog_hydra = Its heads shield it, and grow back.
unit-dune_scarab = Dune Scarab
about_unit-dune_scarab = Block its charge with a troop, and it flips over.
unit-frost_maw = Frost Maw
about_unit-frost_maw = Freezes a marked row of your grid. Move your guns!
unit-magma_brute = Magma Brute
about_unit-magma_brute = Erupts, unless slowed to half speed as it heats.
unit-plague_queen = Plague Queen
about_unit-plague_queen = Break her eggs. Once hurt, she gains what hatches.
unit-queen_egg = Queen's Egg
about_unit-queen_egg = Its badge shows what will hatch.
unit-mirage_sphinx = Mirage Sphinx
about_unit-mirage_sphinx = Two of the three are decoys. Spot II dispels them.
unit-sphinx_decoy = Mirage
about_unit-sphinx_decoy = It wastes your shots, until it is spotted.
unit-storm_roc = Storm Roc
about_unit-storm_roc = Hard to hurt in the air. Flak or a push grounds it.
unit-forge_tyrant = Forge Tyrant
about_unit-forge_tyrant = Break his anvils, or he will wear them.
unit-forge_anvil = Anvil
about_unit-forge_anvil = Armours minions. Hold it to aim at it.
unit-worn_anvil = Worn Anvil
about_unit-worn_anvil = It takes the Tyrant's damage.
unit-puppeteer = Puppeteer
about_unit-puppeteer = Turns your dearest troop, and grows by it.
unit-nest = Nest
about_unit-nest = Its lane's waves end when it falls.
unit-orc = Orc
about_unit-orc = Walks up and swings. Step back, then strike.
unit-skeleton = Skeleton
about_unit-skeleton = Keeps its distance and throws bones.
unit-chort = Chort
about_unit-chort = Dashes in a line. Step aside.
unit-big_demon = Big Demon
about_unit-big_demon = Slams the floor. Leave the circle.
unit-bone_lich = Bone Lich
about_unit-bone_lich = Throws fans of skulls. Slip between them.
unit-ogre_chief = Ogre Chief
about_unit-ogre_chief = Sweeps wide, and charges from afar.

## Places

place-meadow = Green Meadow
place-swamp = Murk Swamp
place-desert = Scorched Dunes
place-glacier = Bitter Glacier
place-volcano = Cinder Peak
place-hive = The Hive
place-dungeon = The Dungeon
place-crypt = The Crypt
place-grove = Ruined Grove
place-ice_cave = Ice Cave
place-forge = The Forge
place-throne = Throne Room

## Home

home = Home
continue = Continue
play = Play
done = Done
ok = OK
upgrades = Upgrades
deck = Deck
shop = Shop
tasks = Tasks
boxes = Boxes
boosts = Boosts
grimoire = Grimoire
arena = Arena
endless = Endless
daily = Daily
replays = Replays
settings = Settings
welcome_back = Welcome back!
away_note = Your guns kept earning for { $time }. They do so for up to { $hours } hours.
collect = Collect

## Deck and Grimoire

in_battle = In battle
in_reserve = In reserve
level = Lv { $n }
level_up = Level up
card_level = Level { $level }. Each adds { $gain }% damage and health.
swap_for = Take it into battle in place of:
mixes = Mixes
bestiary = Bestiary
mixes_found = { $found } of { $all } found: +{ $bonus }% magic damage
enemies_met = { $found } of { $all } met

## Shop, boxes and tasks

coins = Coins
diamonds = Diamonds
card_copies = Card copies
minutes = { $n } min
item-air_support = Air Support
about_item-air_support = Drops a crate on foes. Tap it for supplies.
item-free_fire = Free Fire
about_item-free_fire = A super weapon, for { $n } s.
item-split_second = Split Second
about_item-split_second = Guns fire far faster for { $n } s.
boost-double_profit = Double Profit
about_boost-double_profit = Guns earn x{ $n } for { $minutes } min of battle.
boost-multi_gold = Multi Gold x{ $n }
about_boost-multi_gold = All coins x{ $n } for { $minutes } min of battle.
boost-auto_merge = Auto Merge
about_boost-auto_merge = Fuses twins for you for { $minutes } min of battle.
about_hours = Get { ICON("coin") }{ $coins } now ({ $hours } h of time away).
about_box = Use it under Boxes.
box-item = Item box
box-task = Task box
box-lucky = Lucky box
box-draw = Lucky draw
open = Open
spin = Spin
odds = Odds
claim = Claim
tasks_today = Today
tasks_lasting = Lasting
tasks_renew = New tasks in { $hours } h { $minutes } min
task-kill = Defeat { $n } enemies
task-kill_boss = { $n ->
    [one] Defeat a boss
   *[other] Defeat { $n } bosses
}
task-kill_elite = Defeat { $n } mini-bosses
task-fuse = Fuse guns { $n } times
task-buy_gun = Buy { $n } guns
task-upgrade = Buy { $n } upgrades
task-win_stage = Win { $n } stages
task-win_three_stars = { $n ->
    [one] Win with three stars
   *[other] Win with three stars { $n } times
}
task-cast_spell = Cast { $n } spells
task-pick_element = Choose { $n } elements
task-play_card = Play { $n } cards
task-use_item = Use { $n } items
task-use_super = Use the Super { $n } times
task-open_box = Open { $n } boxes
task-clear_wave = Win { $n } Arena waves
task-endless_kill = Defeat { $n } enemies in Endless
task-find_mix = Find { $n } mixes
task-clear_stage = Clear stage { $n }
task-own_gun_level = Fuse a level { $n } gun

## Arena, Endless, Daily and replays

about_arena = Six rooms, ten lives, one sword. Each room cleared pays diamonds and cards.
about_endless = A fresh grid, a fresh mage, and a plague that never ends. Every kill is a point.
earlier_daily = { $n ->
    [one] Yesterday's Daily
   *[other] Daily, { $n } days ago
}
finish_run = Finish: { $n }
about_daily = Today's Endless run: the same waves and the same deck for every player.
best_time = Fastest win: { $n }
best_waves = Best: { $won } of { $all } waves
best_kills = Best score: { $n }
force = Force { $n }
sword-apprentice = Short Sword
sword-knight = Knight's Blade
sword-cleaver = Cleaver
sword-sunblade = Sunblade
no_replays = Finish a battle, and you can watch it here.
the_end = The end
replay_other_terms = Not comparable: this replay scores { $n }, but on other terms than today's game.
not_comparable = Not comparable
replay_too_heavy = This replay asks for far more than any real battle, so it was stopped.
replay_verified = This replay checks out. Its score of { $n } is real.
replay_diverged = This replay does not lead to its recorded result.
scenario_over = The scenario has run to its end.

## Settings

setting-music = Music
setting-effects = Effects
setting-haptics = Haptics
setting-left_handed = Left-handed
setting-shake = Screen shake
setting-flashes = Flashes
setting-damage_numbers = Damage numbers
setting-battery_saver = Battery saver
setting-high_frame_rate = Over 60 frames a second
language_name = English
decimal_mark = .
language = Language
options = Options
your_save = Your save
about_game = About
text_size = Text size
text_size-normal = Normal
text_size-large = Large
text_size-largest = Largest
export = Copy code
export_file = Save file
import = Import
reset = Reset
restore = Bring back
privacy = Privacy
licences = Licences
credits = Credits
report = Report a problem
version = Version { $n }
exported = Your save is on the clipboard
exported_without_battles = Copied, without your unfinished battles. Save file keeps those too.
imported = Save imported
restored = Your earlier game is back
ask_import = Replace your progress with the save on the clipboard? For a save file, open it and copy its text first.
ask_reset = Erase your progress and start from stage 1?
ask_restore = Go back to the game that you had before the last reset or import? Stages won: { $stages }. Diamonds: { $diamonds }.
credits_text = Game, art and sound by the Fusehold maintainers, under the MIT or Apache 2.0 licence.

    Made with Rust, Bevy and Kira.

    Fonts: Lilita One by Juan Montoreano, Nunito by the Nunito Project Authors, and M PLUS 2 by the M+ Fonts Project Authors, under the SIL Open Font License.

## Notices

notice = Notice
notice_restored = Your latest save was damaged, so the one just before it was opened.
notice_lost = Your save was damaged and could not be opened. A copy was kept, and a new game has begun.
notice_newer = Your save is from a newer version. It is untouched, and nothing will be saved until you update.
notice_unreadable = Your save cannot be read just now. It is untouched, and nothing will be saved this time.
notice_in_use = Another copy of the game is using this save, so nothing will be saved here.
notice_not_saved = The game could not be saved. You can play on, and it will keep trying.
notice_disk_full = The game could not be saved. Free some space: you can play on, and it will keep trying.
notice_no_spare = Your progress is saved, but its spare copy could not be written.
notice_no_replay = This battle's replay could not be kept.
notice_not_replaced = A copy of your game could not be kept, so nothing has changed.
notice_dropped = A part of this save could not be read, and was left out. The rest is whole, and the original was not erased.
notice_not_imported = The clipboard does not hold a whole save. Copy all of its code, and try again. Nothing has changed.
notice_other_rules = This battle was played under older rules, so it cannot be shown or verified.
notice_written = The file was written here:
notice_failed = That did not work.

## Testers

tester = Tester menu
tester_note = This is a separate save. Yours is safe.
unlock_all = Unlock all
frame_times = Frame times
benchmark = Benchmark
back_to_my_save = My save
jump_to_stage = Jump to stage
frame_report = Frames: median { $median } ms, 99th percentile { $slow } ms

## What a long press says of an icon

icon-air_support = { item-air_support }
icon-ammo = Reloading
icon-arena = { arena }
icon-arrow_up = Ready to level up
icon-auto_merge = { boost-auto_merge }
icon-back = Back
icon-battery = { setting-battery_saver }
icon-cards = { source-cards }
icon-check = Chosen or done
icon-clock = Time
icon-close = Off or not allowed
icon-coin = { coins }
icon-crown = Mini-boss
icon-daily = { daily }
icon-deck = { deck }
icon-double_profit = { boost-double_profit }
icon-draw = { box-draw }
icon-endless = { endless }
icon-export = Share
icon-fire = { element-fire }
icon-flash = { setting-flashes }
icon-free_fire = { item-free_fire }
icon-frozen = Frozen
icon-cracked = Cracked: half rate
icon-story = { story }
icon-gear = { settings }
icon-gem = { diamonds }
icon-grimoire = { grimoire }
icon-guns = { source-guns }
icon-hand = Touch here
icon-haptics = { setting-haptics }
icon-hard = Hard
icon-horn = Next wave
icon-medal = Medal for Hard
icon-medal_empty = Medal not won yet
icon-pin = Pinned
icon-split = Split
icon-heart = A life
icon-heart_empty = A lost life
icon-home = { home }
icon-ice = { element-ice }
icon-import = { import }
icon-income = Coins earned each second
icon-info = More about this
icon-item_box = { box-item }
icon-item_box_open = { box-item }
icon-language = Language
icon-left_hand = { setting-left_handed }
icon-lock = Locked
icon-lucky_box = { box-lucky }
icon-lucky_box_open = { box-lucky }
icon-mage = { source-mage }
icon-mana = Mana, which cards cost
icon-map = Map of the stages
icon-multi_gold = More coins
icon-music = { setting-music }
icon-next = Next
icon-numbers = { setting-damage_numbers }
icon-pause = Pause
icon-play = { play }
icon-power = { upgrade-power }
icon-replay = { replays }
icon-report = { report }
icon-restart = { restart }
icon-shake = { setting-shake }
icon-shield = The fort's health
icon-shop = { shop }
icon-skull = { defeat }
icon-sound = { setting-effects }
icon-speed = { upgrade-speed }
icon-split_second = { item-split_second }
icon-star = A star earned
icon-star_empty = A star still to earn
icon-task_box = { box-task }
icon-task_box_open = { box-task }
icon-tasks = { tasks }
icon-trash = Sell a gun
icon-trophy = { victory }
icon-undo = { undo }
icon-upgrade = { upgrades }
icon-wind = { element-wind }
battle_speed = Battle speed
boss_health = The boss's health
enemies_to_come = Enemies left
watch = Watch

## The story

story = Story
after_stage = After stage { $n }
scene-opening = The Lamplighter
scene-the_thread = The Thread
scene-out_of_the_swamp = Out of the Swamp
scene-the_last_drop = The Last Drop
scene-a_cold_night = A Cold Night
scene-the_hive = Where the Thread Ends
scene-ending = Home
story-lamps = Wick was only meant to mind the lamps, and his daisy.
story-plague = Then the plague came, and the garrison left.
story-idea = They had left the guns. Wick had an idea.
story-thread = A violet thread ran from the king's crown. Someone was holding the other end.
story-soaked = Wick was wet to the beard. The daisy had never been happier.
story-water = There was one drop left. He did not think twice.
story-shelter = His hat kept the daisy warm. The bear, unasked, did the same for him.
story-ridge = Every thread led here. For once, nobody ran.
story-fall = The Queen fell, and ten thousand threads went slack.
story-daisy = He had carried it all this way. It seemed a good place for it.
story-home = That evening Wick lit the lamps. He had help.
your_campaign = Your campaign
medals = Medals
enemies_defeated = Enemies defeated
bosses_defeated = Bosses defeated
guns_fused = Guns fused
spells_cast = Spells cast
cards_played = Cards played
what_next = What next?
next_hard = Every stage has a medal.
next_endless = Every land, every boss.
next_daily = A new run each day.
next_arena = Wick takes up a sword.
