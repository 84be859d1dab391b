hexlens_layer(render QT gui
    SOURCES
        action_marks.cpp bands.cpp blending.cpp contact_sheet.cpp drawn_pictures.cpp export.cpp figure.cpp figure_memo.cpp fonts.cpp
        grid_painter.cpp image_store.cpp raster_bytes.cpp swing_css.cpp module_pictures.cpp paint.cpp piece_tags.cpp scene.cpp
        sealed_document.cpp shading.cpp shrinking.cpp svg.cpp svg_links.cpp watched_piece.cpp
        painters/decorations.cpp painters/images.cpp painters/painters.cpp painters/shapes.cpp
        painters/vasl.cpp vasl/spotting.cpp vasl/stack_looks.cpp
        vasl/board_picture.cpp vasl/ground_layer.cpp vasl/sight_marks.cpp
        vasl/sight_setup.cpp
    USES hexlens_terrain Qt6::Gui
    PRIVATE Qt6::Concurrent PkgConfig::Rsvg)
if(HEXLENS_HAS_LITEHTML)
    target_sources(hexlens_render PRIVATE html_label.cpp)
    target_link_libraries(hexlens_render PRIVATE litehtml)
else()
    target_sources(hexlens_render PRIVATE rich_text_label.cpp)
endif()
# librsvg's header must come before Qt's.
set_source_files_properties(svg.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON SKIP_UNITY_BUILD_INCLUSION ON)
# litehtml's macros must not reach other files.
set_source_files_properties(html_label.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
