hexlens_layer(session QT gui UNHURRIED
    SOURCES
        apply_orders.cpp chain_forms.cpp journal.cpp log_bridge.cpp new_session.cpp outcome.cpp
        refresh.cpp refreshed_piece.cpp reversal.cpp
        safe_writer.cpp save_patch.cpp saved_pieces.cpp session.cpp settled_fields.cpp subject.cpp unpacking.cpp writers.cpp
    USES hexlens_play)
