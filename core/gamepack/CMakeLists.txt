hexlens_layer(gamepack QT gui
    SOURCES
        model/entry.cpp model/formula.cpp model/json_text.cpp model/pack.cpp model/pack_folder.cpp
        model/table.cpp model/table_reader.cpp model/unit_index.cpp
        rules/rule.cpp rules/rule_search.cpp rules/rule_text.cpp rules/rulebooks.cpp
        calculators/combat.cpp calculators/ground.cpp calculators/move_audit.cpp calculators/objection.cpp
        calculators/reach.cpp calculators/sight.cpp calculators/situation.cpp calculators/stacking.cpp
        calculators/terrain_paint.cpp calculators/threats.cpp calculators/unit.cpp
        setup/csv_import.cpp  setup/module_facts.cpp setup/pack_check.cpp
        setup/pack_init.cpp setup/piece_facts.cpp setup/ratings_import.cpp setup/sections.cpp
        setup/terrain_edit.cpp setup/terrain_import.cpp setup/table_import.cpp setup/terrain_marks.cpp setup/counter_sheet.cpp
        calculators/fighter_scope.cpp calculators/supply.cpp calculators/victory.cpp rules/outline.cpp rules/help_pages.cpp
        guessing/classifier.cpp guessing/map_art.cpp guessing/terrain_guess.cpp
    USES hexlens_session hexlens_terrain)
if(HEXLENS_READS_PDF)
    target_sources(hexlens_gamepack PRIVATE rules/pdf_pages.cpp)
    target_link_libraries(hexlens_gamepack PRIVATE Qt6::Pdf)
else()
    target_sources(hexlens_gamepack PRIVATE rules/no_pdf_pages.cpp)
endif()
qt_add_resources(hexlens_gamepack skill PREFIX /pack BASE setup FILES setup/SKILL.md)
