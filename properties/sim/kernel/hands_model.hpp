// Hands, fixtures and orders as the rules tell them, with times that count down where the kernel keeps
// deadlines. It knows one kitchen, in which each letter of `fixture_letters` stands once.
#pragma once

#include <map>
#include <set>

#include "properties/support/drawn_kitchen.hpp"
#include "sim/kernel/events.hpp"

namespace undercooked::drawn {

inline constexpr std::string_view fixture_letters = "TLRN=BSPkxw";

struct HandsModel {
    struct Load {
        std::multiset<Portion> parts;
        int quality = 0;
        bool plated = false;
        [[nodiscard]] bool is(std::initializer_list<Portion> these) const {
            return parts == std::multiset(these);
        }
        [[nodiscard]] bool is_bare(Portion portion) const { return is({portion}) && !plated; }
        [[nodiscard]] bool choppable() const {
            return quality > 0 && (is_bare(raw(tomato)) || is_bare(raw(lettuce)));
        }
    };
    struct Answer {
        EventType type = EventType::denied;
        Denial reason = Denial::none;
    };

    std::array<Load, 2> hands;
    std::map<char, Load> on;
    std::map<char, int> progress;
    int cooking_left = 0;
    int burning_in = 0;
    bool stove_dirty = false;
    int clean_plates = 2;
    int wasted = 0;
    int served = 0;
    /// The ticks left to each order: a rice bowl, every 250 ticks, on a rail that never fills.
    std::vector<int> rail;
    int next_order_in = 30;

    /// The cook presses at the fixture, and holds the button for `ticks` in all.
    Answer visit(int seat, char fixture, int ticks) {
        Load& hand = hands[seat];
        const Answer answer = hand.parts.empty() ? take(hand, fixture) : give(hand, fixture);
        progress['x'] = 0;
        for (; ticks > 0; --ticks) {
            pass_time(answer.type == EventType::work_started ? fixture : '.', hand);
        }
        return answer;
    }

    void idle(int ticks) {
        for (; ticks > 0; --ticks) {
            pass_time('.', hands[0]);
        }
    }

private:
    static Answer denied(Denial reason) { return {.reason = reason}; }
    static int shelf_item(char fixture) { return static_cast<int>(std::string_view("TLRN").find(fixture)); }

    static Answer merge(Load& from, Load& onto, EventType type) {
        onto.quality = onto.parts.empty() ? from.quality : std::min(onto.quality, from.quality);
        onto.plated = onto.plated || from.plated;
        onto.parts.merge(from.parts);
        from = {};
        return {type};
    }

    Answer take(Load& hand, char fixture) {
        Load& there = on[fixture];
        if (fixture == 'k') {
            return clean_plates < 2 ? Answer{EventType::work_started} : denied(Denial::nothing_here);
        }
        if (there.parts.empty() && shelf_item(fixture) >= 0) {
            there = {{raw(shelf_item(fixture))}, 800};
        }
        if (there.parts.empty()) {
            return denied(Denial::nothing_here);
        }
        if ((fixture == 'B' && there.choppable()) || (fixture == 'S' && stove_dirty)) {
            return {EventType::work_started};
        }
        if (fixture == 'S' && cooking_left > 0) {
            return denied(Denial::station_busy);
        }
        if (fixture == 'P' && !there.plated) {
            if (clean_plates == 0) {
                return denied(Denial::no_clean_plate);
            }
            --clean_plates;
            there.plated = true;
        }
        burning_in = fixture == 'S' ? 0 : burning_in;
        return merge(there, hand, fixture == 'P' ? EventType::plated : EventType::picked);
    }

    Answer give(Load& hand, char fixture) {
        Load& there = on[fixture];
        switch (fixture) {
            case '=':
                return there.parts.empty() ? merge(hand, there, EventType::placed)
                                           : denied(Denial::station_busy);
            case 'B':
                return give_to_board(hand, there);
            case 'S':
                return give_to_stove(hand, there);
            case 'P':
                return hand.parts.size() + there.parts.size() > 4 ? denied(Denial::station_busy)
                                                                  : merge(hand, there, EventType::placed);
            case 'k':
                return take(hand, fixture);
            case 'x':
                return {EventType::work_started};
            case 'w':
                return serve(hand);
            default:
                if (hand.is_bare(raw(shelf_item(fixture)))) {
                    hand = {};
                    return {EventType::returned};
                }
                return there.parts.empty() ? merge(hand, there, EventType::placed)
                                           : denied(Denial::hands_full);
        }
    }

    Answer give_to_board(Load& hand, Load& board) {
        if (!hand.choppable()) {
            return denied(Denial::wrong_item);
        }
        if (board.quality > 0) {
            return denied(Denial::station_busy);
        }
        wasted += board.parts.empty() ? 0 : 1;
        board = {};
        progress['B'] = 0;
        return merge(hand, board, EventType::work_started);
    }

    Answer give_to_stove(Load& hand, Load& stove) {
        const auto tomatoes = static_cast<int>(hand.parts.count(chopped(tomato)));
        const auto grains = static_cast<int>(hand.parts.count(raw(rice)));
        if (hand.plated || hand.quality == 0 || tomatoes + grains < std::ssize(hand.parts)) {
            return denied(Denial::wrong_item);
        }
        if (stove_dirty || hand.parts.size() + stove.parts.size() > 3) {
            return denied(Denial::station_busy);
        }
        // The tick in which cooking starts does not count toward it.
        cooking_left = std::max(cooking_left, 1) + 60 * tomatoes + 80 * grains;
        burning_in = 0;
        return merge(hand, stove, EventType::placed);
    }

    Answer serve(Load& hand) {
        const bool bowl = hand.is({cooked(rice)});
        if (hand.quality == 0) {
            return denied(Denial::burnt);
        }
        if (!hand.plated) {
            return denied(Denial::no_target);
        }
        if (!bowl && !hand.is({cooked(tomato), cooked(tomato)}) && !hand.is({chopped(lettuce), raw(bun)})) {
            return denied(Denial::incomplete);
        }
        if (rail.empty() || !bowl) {
            return denied(rail.empty() ? Denial::no_orders : Denial::wrong_recipe);
        }
        rail.erase(rail.begin());
        hand = {};
        ++served;
        return {EventType::served};
    }

    /// Counts a tick of work, and says whether it was the last.
    bool finishes(char fixture, int needed) {
        progress[fixture] = (progress[fixture] + 1) % needed;
        return progress[fixture] == 0;
    }

    void work(char fixture, Load& hand) {
        if (fixture == 'B' && on['B'].choppable()) {
            const ItemId item = on['B'].parts.begin()->item;
            if (finishes('B', item == tomato ? 30 : 20)) {
                on['B'].parts = {chopped(item)};
            }
        } else if (fixture == 'S' && stove_dirty && finishes('S', 30)) {
            on['S'] = {};
            stove_dirty = false;
            ++wasted;
        } else if (fixture == 'k' && clean_plates < 2 && finishes('k', 30)) {
            ++clean_plates;
        } else if (fixture == 'x' && finishes('x', 8)) {
            hand = {};
        }
    }

    static bool runs_out(int& ticks) { return std::exchange(ticks, std::max(0, ticks - 1)) == 1; }

    void run_stove() {
        if (runs_out(burning_in)) {
            stove_dirty = true;
            on['S'].quality = 0;
        }
        if (runs_out(cooking_left)) {
            for (const Portion portion : std::exchange(on['S'].parts, {})) {
                on['S'].parts.insert(cooked(portion.item));
            }
            burning_in = 160;
        }
    }

    /// Finishes a tick, and ages the food for the next one.
    void pass_time(char working_at, Load& working_hand) {
        work(working_at, working_hand);
        run_stove();
        for (int& ticks_left : rail) {
            --ticks_left;
        }
        std::erase(rail, 0);
        if (--next_order_in == 0) {
            rail.push_back(300);
            next_order_in = 250;
        }
        on['B'].quality = std::max(0, on['B'].quality - 2);
        for (Load& hand : hands) {
            if (std::ranges::any_of(hand.parts, [](Portion portion) { return portion.form != Form::raw; })) {
                hand.quality = std::max(0, hand.quality - 1);
            }
        }
    }
};

}  // namespace undercooked::drawn
