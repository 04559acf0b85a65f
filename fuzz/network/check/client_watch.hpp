// The checks on a player's side: what its client believes, draws, sends, and gives up on.
#pragma once

#include "fuzz/network/check/audit.hpp"
#include "sim/client/client.hpp"

namespace undercooked::network {

class ClientWatch {
public:
    ClientWatch(Journal& journal, const RoomWatch& room, const Client& client, const Person& person,
                std::string name);

    void opened_socket();
    /// After the client has been given each of these.
    void saw_text(JsonSpan body, const Socket& socket);
    void saw_binary(const Socket& socket);
    void saw_close(std::uint16_t code, const Socket& socket);
    /// After it has been given everything that the server wrote at once.
    void check_beliefs(const Packet& packet);

    void sent(const SeatInput& input);
    /// After a frame, in which the player held these controls.
    void check_frame(const PerCook<Control>& held, const Socket* socket);
    void check_view(const View& view);
    /// Its player is not at the controls, for now.
    void rest();
    /// Once its link has ended. `superseded` says that a newer page has come for the seat.
    void check_ending(bool superseded);

    /// The round whose snapshots the client holds.
    [[nodiscard]] int round() const { return streamed_round_; }
    /// When the server last wrote something that the client turned out to agree with.
    [[nodiscard]] Micros agreed_at() const { return agreed_at_; }

    /// It has been made to send what no page would.
    bool misbehaved = false;
    bool left = false;

private:
    struct Sent {
        Micros at = 0;
        Buttons buttons = 0;
    };

    [[nodiscard]] const RoundWatch* watch_of(int round) const;
    void saw_welcome(const Socket& socket);
    void check_sending(const PerCook<Control>& held);

    Journal* journal_;
    const RoomWatch* room_;
    const Client* client_;
    const Person* person_;
    std::string name_;

    int named_round_ = 0;
    int streamed_round_ = 0;
    Shadow shadow_;
    /// By tick of that round, the events that have been played.
    std::vector<std::uint16_t> played_;
    Micros agreed_at_ = -1;
    bool kicked_ = false;
    /// From its last `welcome`.
    std::string token_;

    std::uint64_t seq_ = 0;
    PerCook<Sent> sent_{};
    /// Since when it has had every reason to send input.
    Micros playing_since_ = never_us;
    /// Whether nothing in this round could excuse a wrong prediction.
    bool foreseeable_ = false;
    int corrections_ = 0;
};

}  // namespace undercooked::network
