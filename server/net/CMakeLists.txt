# Two libraries, so that an edit to a route does not compile Beast again.
undercooked_layer(site SOURCES address.cpp assets.cpp census.cpp http.cpp memory.cpp site.cpp
                  LINKS rooms cli build_id xxHash::xxhash ZLIB::ZLIB)
undercooked_layer(net SOURCES http_session.cpp peer.cpp serve.cpp shard.cpp
                  LINKS site Boost::headers spdlog::spdlog Threads::Threads)
