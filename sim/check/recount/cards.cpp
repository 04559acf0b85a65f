// The perk cards of an endless shift. Which card is dealt is taken from the state, and held to the deck.
#include "sim/check/recount/books.hpp"

namespace undercooked::check {
namespace {

void enter_deal(Books& books) {
    Shift& shift = books.kept.shift;
    const auto& perks = books.level.shift.perks;
    const auto& dealt = books.seen.state.shift.offer;
    const auto in_deck = [&](std::uint8_t card) {
        return shift.tiers[card] < perks[card].tiers && (shift.banished >> card & 1) == 0 &&
               !std::ranges::contains(shift.offer, card);
    };
    for (std::size_t place = shift.offer.size(); place < offer_size; ++place) {
        std::uint8_t card = place < dealt.size() && in_deck(dealt[place]) ? dealt[place] : 0;
        while (card < perks.size() && !in_deck(card)) {
            ++card;
        }
        if (card == perks.size()) {
            break;
        }
        shift.offer.push_back(card);
        ++shift.dealt;
    }
    if (!shift.offer.empty()) {
        shift.picks_at = books.now + books.level.shift.pick_ticks;
        books.expect_somewhere({.type = EventType::perks_offered});
    }
    books.eventful = true;
}

void enter_pick(Books& books, std::uint8_t card) {
    books.expect_somewhere({.type = EventType::perk_picked, .subject = card});
    ++books.kept.shift.tiers[card];
    books.kept.shift.offer.clear();
}

void enter_banishment(Books& books, std::uint8_t* card) {
    Shift& shift = books.kept.shift;
    books.expect_somewhere({.type = EventType::perk_banished, .subject = *card});
    ++shift.banishes_used;
    shift.banished |= 1 << *card;
    shift.offer.erase(card);
    enter_deal(books);
}

}  // namespace

void enter_cards(Books& books) {
    Shift& shift = books.kept.shift;
    const ShiftRules& rules = books.level.shift;
    const Command command = books.seen.input.command;
    const auto named = [&](Command first) {
        const int place = std::to_underlying(command) - std::to_underlying(first);
        return place >= 0 && place < std::ssize(shift.offer) ? &shift.offer[place] : nullptr;
    };
    if (shift.offer.empty()) {
        if (books.kept.score >= rules.score_of_step(shift.step + 1)) {
            ++shift.step;
            enter_deal(books);
        }
    } else if (const std::uint8_t* picked = named(Command::pick_1)) {
        enter_pick(books, *picked);
    } else if (named(Command::banish_1) != nullptr && shift.banishes_used < rules.banishes) {
        enter_banishment(books, named(Command::banish_1));
    } else if (command == Command::reroll && shift.rerolls_used < rules.rerolls) {
        ++shift.rerolls_used;
        shift.offer.clear();
        enter_deal(books);
    } else if (books.now >= shift.picks_at) {
        enter_pick(books, shift.offer[0]);
    }
}

}  // namespace undercooked::check
