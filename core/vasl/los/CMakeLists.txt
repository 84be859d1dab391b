hexlens_layer(los
    SOURCES battlefield.cpp end.cpp end_text.cpp exact_map.cpp explanation.cpp hex_facts.cpp hex_map.cpp lattice.cpp
        los_map.cpp pair_table.cpp pixel_grid.cpp profile.cpp reason.cpp skip_table.cpp survey.cpp terrain.cpp
        rules/inert_pixels.cpp
    USES hexlens_base
    PRIVATE Qt6::Concurrent)

# The walk and the rules are compiled as one, so that the many small rules are inlined.
set(trace_sources exact_walk.cpp hex_shape.cpp pixel_walk.cpp trace.cpp rules/blind_hexes.cpp rules/buildings.cpp rules/counters.cpp
    rules/depressions.cpp rules/heights.cpp rules/hexsides.cpp rules/hillocks.cpp rules/judge.cpp rules/line_facts.cpp
    rules/exact_judge.cpp rules/order.cpp rules/overlays.cpp rules/probe.cpp rules/seat.cpp)
get_target_property(other_sources hexlens_los SOURCES)
target_sources(hexlens_los PRIVATE ${trace_sources})
set_target_properties(hexlens_los PROPERTIES UNITY_BUILD_MODE GROUP)
set_source_files_properties(${trace_sources} PROPERTIES UNITY_GROUP trace)
set_source_files_properties(${other_sources} PROPERTIES UNITY_GROUP map)
