#pragma once

#include "core/codec/slice.h"

#include <QList>

#include <cstdint>

/// A piece's type and its state are chains: one part per trait, outermost first, then the basic piece.
namespace hexlens {

enum class ChainForm : std::uint8_t {
    Nested, ///< pairs of a trait and the rest; every version reads it
    Flat,   ///< one sequence; written after 3.8.0
};

/// Reads either form, or a mixture, in one pass.
QList<Slice> splitTypeChain(const Slice& text);
/// A state has no prefix to show where the basic part begins, so it stops at the type's length.
QList<Slice> splitStateChain(const Slice& text, qsizetype typeLength);

QByteArray joinChain(const QList<QByteArray>& parts, ChainForm form);

} // namespace hexlens
