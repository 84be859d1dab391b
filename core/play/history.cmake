# The sources of a game's history.
target_sources(hexlens_play PRIVATE apply_orders.cpp history_order.cpp history_subject.cpp)
