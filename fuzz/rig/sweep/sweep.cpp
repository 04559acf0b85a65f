#include "fuzz/rig/sweep/sweep.hpp"

#include <sys/wait.h>

#include <csignal>
#include <map>

#include "embedded/build_id.hpp"
#include "fuzz/rig/play/scenario.hpp"
#include "fuzz/rig/report/finding_file.hpp"
#include "sim/codec/hash.hpp"
#include "sim/content/replay_file.hpp"

namespace undercooked {
namespace {

/// What the workers share.
struct Queue {
    std::atomic<std::uint64_t> next_place;
    std::atomic<std::uint64_t> rounds;
    std::atomic<std::uint64_t> failures;
    std::atomic<Ending> ending;
};

/// What one worker leaves for its parent, and for the worker that replaces it after a crash.
struct Desk {
    Tally tally;
    BlackBox box;
};

struct Worker {
    decltype(make_shared_zeros<Desk>()) desk = make_shared_zeros<Desk>();
    pid_t process = 0;
};

/// Holds back the signals that the parent waits for. Workers inherit that, so Ctrl-C lets them finish a
/// round.
class HeldSignals {
public:
    HeldSignals() {
        sigemptyset(&held_);
        for (const int signal : {SIGINT, SIGTERM, SIGCHLD}) {
            sigaddset(&held_, signal);
        }
        sigprocmask(SIG_BLOCK, &held_, &before_);
    }
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals() { sigprocmask(SIG_SETMASK, &before_, nullptr); }

    /// Returns when a child ends or a short while has passed; true if the user asked to stop.
    [[nodiscard]] bool wait() const {
        constexpr timespec a_while{0, 50'000'000};
        const int signal = sigtimedwait(&held_, nullptr, &a_while);
        return signal == SIGINT || signal == SIGTERM;
    }

private:
    sigset_t held_{};
    sigset_t before_{};
};

std::string failed_replay_text(Replay replay, const Failure& failure) {
    replay.build = build_id();
    replay.failed_check = failure.check;
    return replay_json(replay);
}

class Sweeper {
public:
    Sweeper(const Rounds& rounds, const Sweep& sweep)
        : rounds_(rounds), sweep_(sweep), workers_(sweep.jobs) {}

    Harvest run() {
        const auto start = std::chrono::steady_clock::now();
        const double cpu_at_start = cpu_seconds();
        const HeldSignals signals;
        for (Worker& worker : workers_) {
            hire(worker);
        }
        while (std::ranges::any_of(workers_, &Worker::process)) {
            if (signals.wait()) {
                queue_->ending = Ending::interrupted;
            }
            std::ranges::for_each(workers_, [&](Worker& worker) { reap(worker); });
            harvest_.seconds =
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
            if (sweep_.seconds > 0 && harvest_.seconds >= sweep_.seconds) {
                end(Ending::time_up);
            }
            if (sweep_.progress) {
                sweep_.progress(queue_->rounds, queue_->failures);
            }
        }
        harvest_.cpu_seconds = cpu_seconds() - cpu_at_start;
        for (const Worker& worker : workers_) {
            harvest_.tally.add(worker.desk->tally);
        }
        for (Finding& finding : read_finding_notes(notes_.read())) {
            add_finding(harvest_.findings, std::move(finding));
        }
        harvest_.ending = queue_->ending;
        return harvest_;
    }

private:
    void end(Ending why) const {
        Ending running = Ending::finished;
        queue_->ending.compare_exchange_strong(running, why);
    }

    void count_failure() const {
        if (++queue_->failures >= sweep_.failure_limit) {
            end(Ending::failures);
        }
    }

    void hire(Worker& worker) const {
        worker.process = spawn(worker.desk->box, sweep_.watch, [&] { work(*worker.desk); });
    }

    Ruling play_round(std::uint64_t number, std::optional<Trial>& trial) const {
        const Replay opening = rounds_.opening(number);
        rounds_.play(number, opening, trial.emplace(opening));
        return {trial->failure(), trial->failure() ? 0 : hash_of(trial->state()), trial->checked_substeps(),
                trial->marks()};
    }

    /// A worker's life.
    void work(Desk& desk) const {
        std::map<std::string, Tick> soonest_by_cause;
        while (queue_->ending == Ending::finished) {
            const std::optional<std::uint64_t> number = sweep_.range.at(queue_->next_place++);
            if (!number) {
                return;
            }
            desk.box.number = *number;
            note_activity(Activity::setup, 0);
            std::optional<Trial> trial;
            const auto [failure, hash, ticks, marks] =
                rounds_.simulate ? rounds_.simulate(*number) : play_round(*number, trial);
            desk.tally.add_round(*number, hash, ticks, marks);
            ++queue_->rounds;
            if (failure) {
                // Only a failure that may come to stand for its cause needs its replay.
                Tick& soonest =
                    soonest_by_cause.emplace(failure->check + failure->clause, never).first->second;
                notes_.append(finding_note(
                    {*failure, *number,
                     trial && failure->tick < soonest ? failed_replay_text(trial->replay(), *failure) : ""}));
                soonest = std::min(soonest, failure->tick);
                count_failure();
            }
        }
    }

    void reap(Worker& worker) {
        int status = 0;
        if (worker.process == 0 || waitpid(worker.process, &status, WNOHANG) == 0) {
            return;
        }
        worker.process = 0;
        if (const std::optional<Failure> death = cause_of_death(status, worker.desk->box)) {
            bury(*worker.desk, *death);
            if (queue_->ending == Ending::finished) {
                hire(worker);
            }
        }
    }

    /// Rebuilds the round from the black box.
    void bury(Desk& desk, const Failure& death) {
        const BlackBox& box = desk.box;
        Finding finding{.failure = death, .number = box.number, .numbers = {box.number}};
        if (box.activity != Activity::setup && !rounds_.simulate) {
            Replay replay = rounds_.opening(box.number);
            replay.hash.reset();
            replay.ticks = box.tick;
            replay.inputs.assign(box.lines.begin(), box.lines.begin() + box.line_count);
            std::erase_if(replay.inputs, [&](const InputChange& line) { return line.tick > box.tick; });
            finding.replay_text = failed_replay_text(replay, death);
        }
        add_finding(harvest_.findings, std::move(finding));
        desk.tally.add_round(box.number, 0, box.tick, {});
        ++queue_->rounds;
        count_failure();
        // Each hang costs seconds, and each sanitizer's report a screenful.
        constexpr int most_deaths = 3;
        if (++deaths_ >= most_deaths) {
            end(Ending::failures);
        }
    }

    const Rounds& rounds_;
    const Sweep& sweep_;
    decltype(make_shared_zeros<Queue>()) queue_ = make_shared_zeros<Queue>();
    std::vector<Worker> workers_;
    Notes notes_;
    Harvest harvest_;
    int deaths_ = 0;
};

}  // namespace

std::optional<std::uint64_t> Range::at(std::uint64_t place) const {
    const std::uint64_t lead = (shard + shards - first % shards) % shards;
    if (lead > last - first || place > (last - first - lead) / shards) {
        return std::nullopt;
    }
    return first + lead + place * shards;
}

bool Range::overlaps(const Range& other) const {
    const Range shared{std::max(first, other.first), std::min(last, other.last), shard, shards};
    // The remainders come round again after `other.shards` places.
    for (std::uint64_t place = 0; shared.first <= shared.last && place < other.shards && shared.at(place);
         ++place) {
        if (*shared.at(place) % other.shards == other.shard % other.shards) {
            return true;
        }
    }
    return false;
}

Harvest run_sweep(const Rounds& rounds, const Sweep& sweep) {
    return Sweeper(rounds, sweep).run();
}

std::optional<Finding> try_round(const Rounds& rounds, std::uint64_t number, Watch watch) {
    Harvest harvest = run_sweep(rounds, {.range = {number, number}, .watch = watch});
    if (harvest.ending == Ending::interrupted) {
        std::raise(SIGINT);
    }
    return harvest.findings.empty() ? std::nullopt : std::optional(std::move(harvest.findings.front()));
}

Rounds rounds_of(const Replay& replay) {
    return {[&](std::uint64_t) { return replay; },
            [&](std::uint64_t, const Replay&, Trial& trial) { play_in_full(replay, trial); }};
}

}  // namespace undercooked
