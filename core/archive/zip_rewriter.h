#pragma once

#include "core/archive/zip_writer.h"

namespace hexlens {

/// An archive with new content for some of its entries. All others keep their order, their times and their
/// packed bytes, so that a large module is copied and not packed again.
Result<QByteArray> withEntriesReplaced(const QByteArray& archive, const QList<ZipEntry>& entries);

} // namespace hexlens
