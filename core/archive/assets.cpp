#include "core/archive/assets.h"

#include <algorithm>

namespace hexlens {

bool Assets::contains(const QString& entry) const
{
    return std::ranges::any_of(m_archives,
                               [&](const Archive::Pointer& archive) { return archive->contains(entry); });
}

Result<QByteArray> Assets::read(const QString& entry) const
{
    for (const Archive::Pointer& archive : m_archives) {
        if (archive->contains(entry))
            return archive->read(entry);
    }
    return fail(Tr::tr("The module has no file \"%1\".").arg(entry));
}

QStringList Assets::entries() const
{
    QStringList names;
    for (const Archive::Pointer& archive : m_archives)
        names += archive->names();
    names.sort();
    names.removeDuplicates();
    return names;
}

std::optional<QString> Assets::imageEntry(const QString& name) const
{
    if (name.startsWith(u'/') && contains(name.sliced(1)))
        return name.sliced(1);
    QString entry = "images/"_L1 + name;
    if (contains(entry))
        return entry;
    // Modules made on macOS store decomposed names, and old ones leave out the suffix.
    for (const QString& other :
         {entry.normalized(QString::NormalizationForm_D), QString(entry + ".gif"_L1)}) {
        if (contains(other))
            return other;
    }
    return std::nullopt;
}

} // namespace hexlens
