#pragma once

#include "core/archive/zip_writer.h"

#include <QMap>

#include <optional>

namespace hexlens {

struct EntryChange {
    std::optional<QByteArray> content{}; ///< none for an entry that goes
    QString storedAs{};                  ///< the entry that holds the same content, if one does

    bool operator==(const EntryChange&) const = default;
};

/// An archive with some entries changed, added or removed. All others keep their order, their times and their
/// packed bytes, so that a large module is copied and not packed again.
Result<QByteArray> withEntriesChanged(const QByteArray& archive, const QMap<QString, EntryChange>& changes);

} // namespace hexlens
