hexlens_layer(design QT gui UNHURRIED
    SOURCES
        build_file.cpp component_tree.cpp design.cpp module_draft.cpp
        module_diff.cpp module_faults.cpp module_folder.cpp set_ups.cpp
        parts/blank_module.cpp parts/component_kinds.cpp parts/definition.cpp parts/form.cpp
        parts/kind_table.cpp parts/trait_form.cpp
        names/holdings.cpp names/in_formulas.cpp names/in_parts.cpp names/name_index.cpp names/renaming.cpp
        orders/component_orders.cpp orders/design_orders.cpp orders/editing.cpp orders/file_orders.cpp
        orders/following.cpp orders/piece_table.cpp orders/trait_orders.cpp
    USES hexlens_session)
