hexlens_layer(play QT gui UNHURRIED
    SOURCES
        chance.cpp draft.cpp edit.cpp key.cpp landing.cpp linking.cpp start_up.cpp menus.cpp order.cpp order_fields.cpp
        order_reader.cpp passwords.cpp piece_states.cpp placing.cpp toolbar.cpp turn_levels.cpp
        module_keys.cpp automation/deck_files.cpp automation/option_actions.cpp
        automation/automation.cpp automation/broadcast.cpp automation/button_list.cpp automation/buttons.cpp
        automation/changer.cpp automation/command_actions.cpp automation/decks.cpp automation/dice.cpp
        automation/drag_actions.cpp automation/geometry.cpp automation/making.cpp automation/menu_builder.cpp
        automation/movement.cpp automation/seat_actions.cpp automation/trail.cpp hand/board_change.cpp
        hand/component_edits.cpp hand/edit_reports.cpp hand/editable_fields.cpp hand/field_edits.cpp
        hand/move_edits.cpp hand/piece_edits.cpp hand/roster_edits.cpp keys/layer_keys.cpp keys/link_keys.cpp
        keys/mark_keys.cpp keys/menu_keys.cpp keys/moving_keys.cpp keys/placing_keys.cpp
        keys/property_keys.cpp keys/rotation_keys.cpp keys/secret_keys.cpp keys/signal_keys.cpp
        keys/stack_order_keys.cpp keys/trait_keys.cpp keys/vasl_keys.cpp
        automation/vasl_dice.cpp hand/scenario_edits.cpp hand/scenario_fields.cpp hand/vasl_edits.cpp
    USES hexlens_game hexlens_queries hexlens_render)
