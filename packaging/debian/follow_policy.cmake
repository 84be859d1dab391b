# Run by cpack on the staged files: what Debian wants otherwise than a plain installation.
set(share ${CPACK_TEMPORARY_INSTALL_DIRECTORY}/usr/share)
set(docs ${share}/doc/hexlens)

file(RENAME ${docs}/LICENSE ${docs}/copyright)
file(CREATE_LINK copyright ${docs}/LICENSE SYMBOLIC) # the README links to it
file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${docs}/changelog "hexlens (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Built from the sources, whose history is in their git log.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(GLOB man_pages ${share}/man/man1/*)
execute_process(COMMAND gzip -9n ${man_pages} ${docs}/changelog COMMAND_ERROR_IS_FATAL ANY)
