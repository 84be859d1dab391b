#pragma once

#include "core/queries/catalog.h"

namespace hexlens {

/// Sorts a module's components, and the pieces that the catalogue already has, into sections.
std::vector<CatalogSection> catalogSections(const Catalog& catalog);

} // namespace hexlens
