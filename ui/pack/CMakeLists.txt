target_sources(hexlens_ui PRIVATE
    pack_layer.cpp pack_panel.cpp pack_rows.cpp pack_store.cpp packs.cpp rules_panel.cpp terrain_brush.cpp)
target_link_libraries(hexlens_ui PUBLIC hexlens_operations)
