#pragma once

#include "core/base/result.h"

#include <QList>

#include <cstdint>

namespace hexlens {

/// How far unpacked bytes can be trusted, best first.
enum class Soundness : std::uint8_t {
    Whole,
    CutShort, ///< they are a true beginning
    Garbled,  ///< from some place on they may be wrong
};

struct Remains {
    QByteArray bytes{};
    Soundness soundness = Soundness::Whole;
};

struct SalvagedEntry {
    QString name;
    Remains content;
};

/// What is left of a ZIP archive's entries, found from its start without the list at its end. It
/// fails only if they unpack to more than one entry may.
Result<QList<SalvagedEntry>> salvageZip(QByteArrayView zip);

} // namespace hexlens
