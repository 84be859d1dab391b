hexlens_layer(play
    SOURCES
        component_edits.cpp draft.cpp edit.cpp editable_fields.cpp field_edits.cpp move_edits.cpp
        order_reader.cpp passwords.cpp piece_edits.cpp roster_edits.cpp turn_levels.cpp
        chain_forms.cpp journal.cpp safe_writer.cpp save_patch.cpp session.cpp unpacking.cpp writers.cpp
    USES hexlens_game hexlens_report)
