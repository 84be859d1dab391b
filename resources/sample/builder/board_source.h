#pragma once

#include "core/archive/zip_writer.h"
#include "core/base/xml.h"
#include "core/vasl/boards/shared_tables.h"

namespace hexlens {

/// The entries of a board archive. The picture and the LOS data are filled from the same shapes, so
/// what is drawn is what blocks.
QList<ZipEntry> paintBoard(const Element& source, const SharedTables& tables);

} // namespace hexlens
