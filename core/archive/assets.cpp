#include "core/archive/assets.h"

#include <algorithm>

namespace hexlens {

bool isNoImage(const QString& name)
{
    return name.trimmed().isEmpty() || name == "(No Image)"_L1; // as some versions of the editor stored it
}

bool isBuiltInImage(const QString& name)
{
    static const QStringList names =
        u"Edit16.gif Help16.gif Save16.gif SaveAs16.gif StepForward16.gif Undo16.gif black.jpg camera.gif "
        u"chart.gif "
        "chess_clock.png connect.gif counter.gif die.gif disconnect.gif globe_selected.gif "
        "globe_unselected.gif "
        "inventory.gif keyCommand.gif map.gif moved.gif notes.gif overview.gif recenter.gif status.gif "
        "thread.gif "
        "unmoved.gif zoom.png zoomIn.gif zoomIn.png zoomOut.gif zoomOut.png"_s.split(u' ');
    return name.startsWith(u'/') || names.contains(name);
}

Assets Assets::inLanguage(const QString& code) const
{
    Assets translated = *this;
    translated.m_language = code;
    return translated;
}

QString Assets::translatedEntry(const QString& entry) const
{
    if (m_language.isEmpty())
        return entry;
    const QString folder = entry.startsWith("images/"_L1) ? u"images"_s : u"help"_s;
    const QString inFolder = entry.startsWith(folder + u'/') ? entry.sliced(folder.size() + 1) : entry;
    const QString translated = u"%1_%2/%3"_s.arg(folder, m_language, inFolder);
    return contains(translated) ? translated : entry;
}

bool Assets::contains(const QString& entry) const
{
    if (const auto changed = m_changed.constFind(entry); changed != m_changed.cend())
        return changed->has_value();
    return std::ranges::any_of(m_archives,
                               [&](const Archive::Pointer& archive) { return archive->contains(entry); });
}

Result<QByteArray> Assets::read(const QString& entry) const
{
    const QString wanted = translatedEntry(entry);
    if (const std::optional<QByteArray> changed = m_changed.value(wanted))
        return *changed;
    for (const Archive::Pointer& archive : m_archives) {
        if (archive->contains(wanted) && !m_changed.contains(wanted))
            return archive->read(wanted, Archive::Checksum::Ignored);
    }
    return fail(Tr::tr("The module has no file \"%1\".").arg(entry));
}

QStringList Assets::entries() const
{
    QStringList names = m_changed.keys();
    for (const Archive::Pointer& archive : m_archives)
        names += archive->names();
    names.removeIf([this](const QString& name) { return m_changed.contains(name) && !contains(name); });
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
