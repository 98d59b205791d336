//! What is written, when, and what waits for it.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, RwLock};

use super::{Device, Phone};
use crate::action::Screen;
use crate::assets::Phrase;
use crate::platform::memory::MemoryStore;
use crate::platform::{FolderStore, LateFailure, SaveStore, lock};
use crate::rules::battle::Plan;
use crate::rules::content::Deed;
use crate::rules::game::{Game, GameCommand};
use crate::rules::replay::{Playback, Replay};
use crate::rules::save::{Snapshot, seal};
use crate::rules_tests::{content, fixture};
use crate::session::{Session, Writing};
use crate::theme::Canvas;

/// Counts what is written, and holds up the writes of one kind of file while its gate is locked.
#[derive(Default)]
struct WatchedDisk {
    files: MemoryStore,
    bytes: AtomicUsize,
    slow_ending: &'static str,
    gate: RwLock<()>,
    refused_ending: Mutex<Option<&'static str>>,
    /// As in a browser, where a write ends after its call has returned.
    is_behind: AtomicBool,
    late_failures: Mutex<Vec<LateFailure>>,
}

impl SaveStore for WatchedDisk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.files.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let _turn = name.ends_with(self.slow_ending).then(|| self.gate.read());
        if lock(&self.refused_ending).is_some_and(|ending| name.ends_with(ending)) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        self.bytes.fetch_add(bytes.len(), SeqCst);
        self.files.write(name, bytes)
    }

    fn append(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.bytes.fetch_add(bytes.len(), SeqCst);
        self.files.append(name, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.remove(name)
    }

    fn list(&self) -> io::Result<Vec<String>> {
        self.files.list()
    }

    fn claim(&self) -> bool {
        true
    }

    fn is_writing(&self) -> bool {
        self.is_behind.load(SeqCst) && self.bytes.load(SeqCst) > 0
    }

    fn late_failures(&self) -> Vec<LateFailure> {
        std::mem::take(&mut lock(&self.late_failures))
    }
}

/// Rich, with a writer thread, and at home unless there is a plan.
fn on_slow_disk(slow_ending: &'static str, plan: Option<Plan>) -> (Phone, Arc<WatchedDisk>) {
    let mut game = Game::with_everything(1, content());
    if let Some(plan) = plan {
        game.apply(GameCommand::Start(plan), content()).unwrap();
    }
    let disk = Arc::new(WatchedDisk { slow_ending, ..Default::default() });
    let mut phone =
        Phone::launch_writing(disk.clone(), Device::default(), Writing::InBackground, |it| {
            it.game = game
        });
    phone.edit().save_now();
    (phone, disk)
}

fn on_disk(disk: &WatchedDisk) -> Game {
    Snapshot::decode(&disk.read("save.fhs").unwrap().unwrap(), content()).unwrap().snapshot.game
}

fn words_on_screen(phone: &Phone) -> Vec<String> {
    phone.get::<Canvas>().labels.iter().map(|label| label.text.clone()).collect()
}

fn wait_until(phone: &mut Phone, holds: impl Fn(&Phone) -> bool) {
    let is_met = (0..20_000).any(|_| {
        std::thread::sleep(std::time::Duration::from_millis(1));
        phone.frame(0.0);
        holds(phone)
    });
    assert!(is_met);
}

#[test]
fn no_purchase_outside_a_moving_battle_is_shown_before_it_is_written() {
    let purchases = [
        (None, "wait 0", "buy"),
        (None, "tap upgrades", "upgrade:power"),
        (None, "tap shop", "buy:double_profit"),
        (Some(Plan::Stage(60)), "tap pause; tap upgrades", "upgrade:speed"),
        (Some(Plan::Stage(60)), "tap pause; tap shop", "buy:double_profit"),
    ];
    for (plan, way, control) in purchases {
        let (mut phone, disk) = on_slow_disk(".fhs", plan);
        let before = words_on_screen(phone.play(way));
        let gate = disk.gate.write().unwrap();
        assert_eq!(
            words_on_screen(phone.play(&format!("tap {control}; wait 0.3"))),
            before,
            "{control}"
        );
        drop(gate);
        wait_until(&mut phone, |phone| words_on_screen(phone) != before);
        let (shown, saved) = (&phone.session().game, on_disk(&disk));
        assert_eq!(
            (saved.armoury(), saved.profile.diamonds),
            (shown.armoury(), shown.profile.diamonds),
            "{control}"
        );
    }
}

#[test]
fn a_store_that_writes_late_holds_a_purchase_back_and_its_failures_are_named() {
    let disk = Arc::new(WatchedDisk::default());
    let rich = |session: &mut Session| session.game = Game::with_everything(1, content());
    let mut phone = Phone::launch(disk.clone(), Device::default(), rich);
    let before = words_on_screen(phone.play("tap upgrades; wait 0.5"));
    disk.bytes.store(0, SeqCst);
    disk.is_behind.store(true, SeqCst);
    assert_eq!(words_on_screen(phone.play("tap upgrade:power; wait 0.3")), before);
    disk.is_behind.store(false, SeqCst);
    assert_ne!(words_on_screen(phone.play("wait 0.1")), before);

    let full =
        |name: &str| LateFailure { name: name.into(), error: io::ErrorKind::QuotaExceeded.into() };
    *lock(&disk.late_failures) = ["fusehold.log", "save.fhs", "replay-000001.fhr"].map(full).into();
    let notices = &phone.play("wait 0.1").session().news.notices;
    let phrases = Vec::from_iter(notices.iter().map(|notice| notice.phrase));
    assert_eq!(phrases, [Phrase::NoticeDiskFull, Phrase::NoticeNoReplay]);
}

#[test]
fn a_gun_bought_in_battle_stops_nothing_and_is_written_without_waiting_for_the_autosave() {
    let (mut phone, disk) = on_slow_disk(".fhs", Some(Plan::Stage(60)));
    let gate = disk.gate.write().unwrap();
    let tick = phone.battle().tick;
    assert!(phone.play("tap buy; wait 0.5").battle().tick >= tick + 30);
    drop(gate);
    wait_until(&mut phone, |_| on_disk(&disk).profile.done(Deed::BuyGun) == 1);
}

#[test]
fn a_reward_is_saved_and_shown_while_its_replay_is_still_being_written() {
    let (mut phone, disk) = on_slow_disk(".fhr", Some(Plan::Stage(60)));
    let _gate = disk.gate.write().unwrap();
    phone.edit_battle().edit_tally().kills = 10_000;
    wait_until(phone.play("skip 3.5"), |phone| phone.says("Victory!"));
    assert_eq!(on_disk(&disk).profile.done(Deed::WinStage), 1);
}

#[test]
fn the_tenth_minute_of_aiming_writes_no_more_than_the_second_and_the_replay_survives_a_kill() {
    let disk = Arc::new(WatchedDisk::default());
    let game = Game::jumped_to(Plan::Endless, 1, content());
    let mut phone = Phone::launch(disk.clone(), Device::default(), |it| it.game = game);
    phone.play("until choose:; tap choose:; tap confirm; down 1 @12,7");
    let sweep: String =
        (0..240).map(|step| format!("move 1 @{},7; skip 0.25;", 8 + step % 7)).collect();
    // Each minute begins from the same field, so that only the log grows.
    let start = phone.battle().clone();
    let mut minute = || {
        *phone.edit_battle() = start.clone();
        phone.edit_battle().edit_mage().xp = -1e6;
        phone.play(&sweep);
        disk.bytes.swap(0, SeqCst)
    };
    let written: Vec<usize> = (0..10).map(|_| minute()).collect();
    assert!(written[9] < written[1] + written[1] / 50, "{written:?}");
    let log = phone.play("suspend").session().game.fight.as_ref().unwrap().log.clone().unwrap();
    assert!(
        log.len() > 2400 && phone.killed().session().game.fight.as_ref().unwrap().log == Some(log)
    );
}

#[test]
fn a_battle_resumed_after_a_kill_still_leaves_its_replay_and_a_torn_log_costs_only_that() {
    for tear in [false, true] {
        let mut phone = Phone::new();
        phone.play("drag slot:6 slot:7; down 1 @9,7; skip 4; up 1; tap buy; skip 1; tap slot:1; tap slot:2");
        let file = phone.store.read("save-stage.fhl").unwrap().unwrap();
        // Whole, it runs on past the save, as it does after a kill between the two writes.
        let left = if tear {
            file[..file.len() - 9].to_vec()
        } else {
            [&file[..], b"[400,\"Sup"].concat()
        };
        phone.store.write("save-stage.fhl", &left).unwrap();
        let mut phone = phone.killed();
        assert!(phone.session().news.notices.is_empty() && phone.battle().tick > 200);
        phone.play("tap back; skip 4; tap pause; tap ask:retreat; until home; tap home; suspend");
        let replay = phone.store.read("replay-000001.fhr").unwrap().map(|file| {
            let mut playback = Playback::new(Replay::decode(&file).unwrap()).unwrap();
            playback.run().unwrap();
            playback.is_comparable(content())
        });
        assert_eq!(
            (replay, phone.store.read("save-stage.fhl").unwrap()),
            ((!tear).then_some(true), None)
        );
    }
}

#[test]
fn with_a_folder_in_place_of_the_previous_save_the_newest_is_written_and_the_cause_is_named() {
    let folder =
        std::env::temp_dir().join(format!("fusehold-test-previous-{}", std::process::id()));
    std::fs::create_dir_all(folder.join("save-previous.fhs")).unwrap();
    let launch = || Phone::launch(Arc::new(FolderStore::new(&folder)), Device::default(), |_| ());
    let mut phone = launch();
    let notice = phone.play("until back").session().news.notices[0].clone();
    assert!(
        notice.phrase == Phrase::NoticeNoSpare && notice.detail.starts_with("save-previous.fhs: "),
        "{notice:?}"
    );
    assert_eq!(phone.play("back; skip 12").top(), Screen::Battle, "it is said once");
    let tick = phone.play("suspend").battle().tick;
    assert_eq!(launch().battle().tick, tick);

    let store = FolderStore::new(&folder);
    assert!(store.write("save-previous.fhs", b"no").is_err());
    assert!(
        store.list().unwrap().iter().all(|name| !name.starts_with('.')),
        "no temporary file is left"
    );
    std::fs::remove_dir_all(folder).unwrap();
}

#[test]
fn each_failed_write_names_its_own_cause_and_a_reset_that_cannot_keep_the_old_game_is_refused() {
    let reset = "tap pause; tap settings; tap ask:reset; until reset; tap reset";
    let cases = [
        ("save.fhs", "skip 4", Phrase::NoticeNotSaved),
        (".fhr", "tap pause; tap ask:restart; until restart; tap restart", Phrase::NoticeNoReplay),
        ("-replaced.fhs", reset, Phrase::NoticeNotReplaced),
    ];
    for (ending, script, phrase) in cases {
        let disk =
            Arc::new(WatchedDisk { refused_ending: Some(ending).into(), ..Default::default() });
        let mut phone = Phone::launch(disk, Device::default(), |it| {
            it.game = Game::jumped_to(Plan::Stage(9), 1, content())
        });
        assert!(
            phone.play(script).says("permission denied") && !phone.says("Free some space"),
            "{ending}"
        );
        assert_eq!(
            (phone.session().news.notices[0].phrase, phone.session().game.profile.reached()),
            (phrase, 9)
        );
    }
}

#[test]
fn an_unreadable_battle_is_dropped_with_a_notice_and_its_file_is_kept() {
    let whole = String::from_utf8(fixture("faults/paused-siege.fhs")).unwrap();
    let file = seal(
        1,
        whole.split_once('\n').unwrap().1.replace("\"tick\":758", "\"tick\":-1").as_bytes(),
    );
    let store = Arc::new(MemoryStore::default());
    store.write("save.fhs", &file).unwrap();
    let mut phone = Phone::launch(store, Device::default(), |_| ());
    assert!(phone.says("could not be read") && phone.says("battle.tick"));
    assert_eq!(phone.play("back; skip 9; suspend").top(), Screen::Home);
    assert!(
        phone
            .store
            .list()
            .unwrap()
            .iter()
            .any(|name| phone.store.read(name).unwrap().unwrap() == file)
    );
    let phone = phone.killed();
    assert!(
        phone.session().news.notices.is_empty() && phone.session().game.profile.reached() == 23
    );
}
