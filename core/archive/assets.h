#pragma once

#include "core/archive/archive.h"

#include <QHash>
#include <QList>

#include <optional>

namespace hexlens {

/// Whether the name stands for no picture at all.
bool isNoImage(const QString& name);
/// Whether VASSAL has a picture of that name, for a module that lacks it.
bool isBuiltInImage(const QString& name);

/// The files of a module and its extensions as one folder. The module's own come first.
class Assets {
public:
    void add(Archive::Pointer archive) { m_archives.append(std::move(archive)); }
    /// For a module that is being edited: the entry has this content, or is gone, whatever the module's own
    /// archive says.
    void change(const QString& entry, const std::optional<QByteArray>& content)
    {
        m_changed.insert(entry, content);
    }

    /// A copy whose `read` prefers the files in folders such as `images_fr` and `help_fr`.
    Assets inLanguage(const QString& code) const;

    bool contains(const QString& entry) const;
    Result<QByteArray> read(const QString& entry) const;
    /// Every entry once, sorted.
    QStringList entries() const;

    /// The entry that VASSAL shows for an image name.
    std::optional<QString> imageEntry(const QString& name) const;

private:
    QString translatedEntry(const QString& entry) const;

    QList<Archive::Pointer> m_archives;
    QHash<QString, std::optional<QByteArray>> m_changed;
    QString m_language;
};

} // namespace hexlens
