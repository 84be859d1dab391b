#pragma once

#include "core/archive/archive.h"

#include <cstdint>

namespace hexlens {

constexpr auto gameEntry = "savedGame"_L1;

/// Any of VASSAL's files, known by its content and never by its suffix.
struct VassalFile {
    enum class Kind : std::uint8_t { Game, Module, Extension, Board };

    Kind kind;
    QString path;
    Archive::Pointer archive; ///< null for a save that is bare, or whose list of entries is lost
    QByteArray content{};     ///< of a save, the whole file

    static Result<VassalFile> open(const QString& path);
    static Result<VassalFile> fromBytes(const QByteArray& bytes, const QString& name);
    static bool mayStartWith(QByteArrayView firstBytes);

    /// The saves of VASSAL 2 are in no archive.
    bool isBare() const { return !archive && !Archive::hasSignature(content); }
    /// The name of a module's or extension's build file.
    QString buildFileEntry() const;
};

} // namespace hexlens
