#pragma once

#include "core/gamepack/model/pack.h"

namespace hexlens::pack {

/// Where a pack's files are.
class PackFolder {
public:
    explicit PackFolder(QString path) : m_path(std::move(path)) {}
    /// `NAME_pack` beside `NAME.vmod`, where both programs look for it.
    static PackFolder beside(const QString& modulePath);

    const QString& path() const { return m_path; }
    QString file(const QString& name) const { return m_path + u'/' + name; }
    QString modelFile() const { return file(u"pack.json"_s); }
    QString factsFile() const { return file(u"module.json"_s); }
    QString skillFile() const { return file(u"SKILL.md"_s); }
    bool exists() const;
    /// Fails with what to do if there is no pack here.
    Result<void> mustExist() const;

    Result<QJsonObject> readJson() const;
    Result<Pack::Pointer> load() const;
    /// Writes nothing unless the pack is valid.
    Result<void> store(const QJsonObject& json) const;
    /// Atomic, and makes the folders on the way.
    Result<void> write(const QString& name, const QByteArray& content) const;

private:
    QString m_path;
};

/// A module's or a user's text as part of a file name: small letters, digits and hyphens.
QString fileNameFor(const QString& text);

} // namespace hexlens::pack
