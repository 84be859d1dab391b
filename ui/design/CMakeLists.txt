target_sources(hexlens_ui PRIVATE
    board_editor.cpp component_list.cpp design_commands.cpp design_document.cpp design_page.cpp design_saving.cpp
    design_workspace.cpp field_form.cpp findings_panel.cpp piece_editor.cpp piece_table.cpp)
