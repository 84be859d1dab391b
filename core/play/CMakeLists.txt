hexlens_layer(play
    SOURCES
        component_edits.cpp draft.cpp edit.cpp edit_reports.cpp editable_fields.cpp field_edits.cpp move_edits.cpp
        linking.cpp order_fields.cpp order_reader.cpp passwords.cpp piece_edits.cpp piece_states.cpp placing.cpp roster_edits.cpp turn_levels.cpp
        chain_forms.cpp journal.cpp safe_writer.cpp save_patch.cpp session.cpp unpacking.cpp writers.cpp
        chance.cpp key.cpp menus.cpp new_session.cpp outcome.cpp reversal.cpp toolbar.cpp
        automation/automation.cpp automation/broadcast.cpp automation/button_list.cpp automation/buttons.cpp
        automation/changer.cpp automation/command_actions.cpp automation/decks.cpp automation/dice.cpp
        automation/drag_actions.cpp automation/geometry.cpp automation/making.cpp automation/menu_builder.cpp
        automation/movement.cpp automation/seat_actions.cpp automation/trail.cpp
        keys/layer_keys.cpp keys/link_keys.cpp keys/mark_keys.cpp keys/menu_keys.cpp keys/moving_keys.cpp
        keys/placing_keys.cpp keys/property_keys.cpp keys/rotation_keys.cpp keys/secret_keys.cpp
        keys/signal_keys.cpp keys/trait_keys.cpp keys/vasl_keys.cpp
    USES hexlens_game hexlens_report)
include(history.cmake)
