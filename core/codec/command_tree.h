#pragma once

#include "core/base/result.h"
#include "core/codec/slice.h"

#include <QList>

#include <functional>
#include <optional>

namespace hexlens {

constexpr char commandSeparator = '\x1b';
constexpr QByteArrayView startOfSave = "begin_save";
constexpr QByteArrayView endOfSave = "end_save";

/// One command, or a group of them. The root's text is the whole save, byte for byte.
struct CommandNode {
    Slice text;
    QList<CommandNode> children{}; ///< shared between copies, of which each edit makes one

    static Result<CommandNode> parse(const Slice& text);

    /// The commands in the order in which they run, without the empty ones.
    QList<Slice> leaves() const;
    /// The text with some commands replaced. Groups in which none is replaced keep their bytes.
    QByteArray withLeaves(const std::function<std::optional<QByteArray>(const Slice&)>& change) const;
};

} // namespace hexlens
