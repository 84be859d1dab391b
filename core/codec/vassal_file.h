#pragma once

#include "core/archive/archive.h"

#include <cstdint>

namespace hexlens {

/// Any of VASSAL's files, known by its content and never by its suffix.
struct VassalFile {
    enum class Kind : std::uint8_t { Game, Module, Extension, Board };

    Kind kind;
    QString path;
    Archive::Pointer archive; ///< null for the bare saves of VASSAL 2
    QByteArray bareContent{};

    static Result<VassalFile> open(const QString& path);
    static Result<VassalFile> fromBytes(const QByteArray& bytes, const QString& name);

    /// The name of a module's or extension's build file.
    QString buildFileEntry() const;
};

} // namespace hexlens
