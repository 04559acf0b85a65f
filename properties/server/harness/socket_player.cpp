// This does for the client what the page's JavaScript does.
#include "properties/server/harness/socket_player.hpp"

namespace undercooked {

SocketPlayer::SocketPlayer(std::uint16_t port, const std::string& room, Join join)
    : client(std::move(join)), port_(port), path_("/ws/" + room) {}

void SocketPlayer::read(const std::function<void(Frame)>& seen) {
    if (!socket_) {
        return;
    }
    const bool open = socket_->read(0);
    socket_->take_frames([&](Frame frame) {
        frame.kind == FrameKind::close ? client.on_close(close_code_in(frame.payload), steady_now())
                                       : client.on_frame(frame, steady_now());
        seen(frame);
    });
    if (!open) {
        drop();
    }
}

void SocketPlayer::update() {
    if (client.update(steady_now())) {
        socket_ = std::make_unique<Loopback>(port_);
        socket_->upgrade(path_) == 101 ? client.on_open(steady_now()) : drop();
    }
    for (auto frame = client.next_outgoing(); frame && socket_; frame = client.next_outgoing()) {
        socket_->send(*frame);
    }
}

void SocketPlayer::drop() {
    socket_.reset();
    client.on_close(0, steady_now());
}

}  // namespace undercooked
