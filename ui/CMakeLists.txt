hexlens_layer(ui QT widgets UNHURRIED
    SOURCES
        main_window.cpp main_window_panels.cpp
        commands/command_palette.cpp commands/menu_commands.cpp commands/shortcut_sheet.cpp
        dialogs/dice_dialog.cpp dialogs/edit_dialogs.cpp dialogs/file_dialogs.cpp dialogs/form_dialog.cpp
        dialogs/page_viewer.cpp
        document/document.cpp document/editor.cpp document/identity.cpp document/job.cpp
        document/module_catalog.cpp document/preferences.cpp document/sprite_loader.cpp
        mapview/map_picture.cpp mapview/camera.cpp mapview/carried_pieces.cpp mapview/kept_picture.cpp mapview/map_arrangement.cpp
        mapview/map_pane.cpp mapview/map_panes.cpp mapview/map_tabs.cpp mapview/map_view.cpp
        mapview/map_view_input.cpp mapview/minimap.cpp mapview/selection_outline.cpp mapview/stack_popup.cpp
        mapview/stack_sheet.cpp
        models/inspection_rows.cpp models/piece_conditions.cpp models/piece_kinds.cpp models/piece_rows.cpp
        models/row_model.cpp models/value_editors.cpp
        panels/differences_panel.cpp panels/document_panel.cpp panels/game_panel.cpp
        panels/inspector_panel.cpp panels/module_panel.cpp panels/pieces_panel.cpp panels/warnings_panel.cpp
        play/board_commands.cpp play/deck_file_dialogs.cpp play/draw_dialog.cpp play/finish_dialog.cpp
        play/key_claims.cpp play/name_dialog.cpp play/password_field.cpp play/play_actions.cpp
        play/question_dialog.cpp play/seat_dialogs.cpp
        record/piece_card.cpp record/record_inks.cpp record/record_panel.cpp record/record_view.cpp
        record/step_model.cpp record/step_words.cpp
        start/game_list.cpp start/game_noter.cpp start/known_games.cpp start/start_page.cpp
        start/turn_names.cpp
        table/button_look.cpp table/clock_keeper.cpp table/inventory_panel.cpp table/map_page.cpp
        table/module_bar.cpp table/part_widgets.cpp table/piece_grid.cpp table/preferences_form.cpp
        table/sounds.cpp table/table_windows.cpp
        tools/pan_tool.cpp tools/select_tool.cpp
        widgets/banner.cpp widgets/controls.cpp widgets/dice_chart.cpp widgets/figure_view.cpp
        widgets/icons.cpp widgets/notice_layer.cpp widgets/picture_view.cpp
        widgets/row_view.cpp widgets/sealed_browser.cpp widgets/step_slider.cpp
        window/action_registry.cpp window/docks.cpp window/edit_actions.cpp window/export_actions.cpp
        window/help_actions.cpp window/language_menu.cpp window/layouts.cpp window/loading.cpp
        window/open_actions.cpp window/recovery.cpp window/refresh_actions.cpp window/replay_actions.cpp
        window/replay_bar.cpp window/save_actions.cpp
        window/status_bar.cpp window/themes.cpp window/tool_actions.cpp window/view_actions.cpp
        window/viewpoint_switch.cpp
    USES hexlens_design hexlens_net hexlens_animation Qt6::Concurrent Qt6::Widgets
    PRIVATE Qt6::Svg)
if(HEXLENS_SHOWS_PDF)
    target_sources(hexlens_ui PRIVATE widgets/pdf_reader.cpp)
    target_link_libraries(hexlens_ui PRIVATE Qt6::PdfWidgets)
else()
    target_sources(hexlens_ui PRIVATE widgets/no_pdf_reader.cpp widgets/pdf_reader.h)
endif()
set_target_properties(hexlens_ui PROPERTIES AUTOMOC ON)
add_subdirectory(design)
add_subdirectory(live)
add_subdirectory(los)
add_subdirectory(pack)
add_subdirectory(vasl)
