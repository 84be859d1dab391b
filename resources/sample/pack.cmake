# The sample's game pack. The window has its model and its rulebook built in; beside the built sample,
# "pack init" adds the rest.
set(sample_pack ${sample_dir}/millers-ford_pack)
configure_file(sample/pack/pack.json ${sample_pack}/pack.json COPYONLY)
configure_file(sample/help/rules.html ${sample_pack}/rules/rules.html COPYONLY)
qt_add_resources(hexlens_resources sample_pack PREFIX /sample BASE ${sample_dir}
    FILES ${sample_pack}/pack.json ${sample_pack}/rules/rules.html)

add_custom_command(OUTPUT ${sample_pack}/module.json
    COMMAND ${CMAKE_COMMAND} -E rm -f ${sample_pack}/SKILL.md
    COMMAND hexlens-cli pack init ${sample_dir}/millers-ford.vmod
    DEPENDS hexlens-cli hexlens_resources ${sample_dir}/millers-ford.vmod
    COMMENT "Completing the sample's game pack")
add_custom_target(hexlens_sample_pack ALL DEPENDS ${sample_pack}/module.json)
