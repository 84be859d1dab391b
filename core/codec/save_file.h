#pragma once

#include "core/archive/zip_writer.h"
#include "core/base/diagnostics.h"
#include "core/codec/command_tree.h"
#include "core/codec/envelope.h"
#include "core/codec/metadata.h"
#include "core/codec/vassal_file.h"

#include <optional>

/// How this folder fits together: `VassalFile` tells what kind of file a path holds. A save's entry is
/// taken out of its `Envelope`, mended if it is damaged, and split into a tree of `CommandNode`s, whose
/// leaves make the `Step`s of a `SaveFile`. Within a command, fields are sequences, and a piece's traits
/// are chains. All of these are `Slice`s of one buffer, and nothing here knows what a command means.
namespace hexlens {

/// Commands that run together: a game's starting state, or one press of Step Forward.
struct Step {
    QList<Slice> commands;
};

constexpr QByteArrayView logPrefix = "LOG\t";

/// The steps as they follow a save's text, each after a separator.
QByteArray logText(const QList<Step>& steps);

/// A save or a log, with all that is needed to write it again unchanged.
struct SaveFile {
    QString path;
    bool isBare = false;
    Envelope envelope{};
    CommandNode commands{};
    QList<ZipEntry> otherEntries{};

    std::optional<Metadata> saveData{};
    std::optional<Metadata> moduleData{};
    Step start{};
    QList<Step> steps{};
    /// Of the file on disk when it was opened; empty for a game from inside a module.
    QByteArray digest{};
    /// Empty unless the file was read only in part. It then says what is wrong and what is missing.
    QString damage{};

    /// A file that is cut short or damaged is read as far as it can be, with a warning.
    static Result<SaveFile> read(const VassalFile& file, Diagnostics& diagnostics);
    static Result<SaveFile> fromText(const QByteArray& text, const QString& path);

    Result<QByteArray> toBytes() const;
    /// The file with other command text.
    Result<QByteArray> toBytes(const QByteArray& text) const;
    /// The command text with only the first `count` steps, and then others.
    QByteArray textWithSteps(qsizetype count, const QList<Step>& added) const;
};

} // namespace hexlens
