# The sources of a game's history.
target_sources(hexlens_play PRIVATE history_order.cpp history_subject.cpp)
