#include "ui/commands/menu_commands.h"

#include "core/base/text.h"

#include <QMenuBar>
#include <QRegularExpression>

namespace hexlens {
namespace {

QString titleOfEntry(const QAction& entry)
{
    static const QRegularExpression mnemonic(u"&(.)"_s);
    return entry.text().section(u'\t', 0, 0).replace(mnemonic, u"\\1"_s).simplified();
}

QStringList keysOfEntry(const QAction& entry)
{
    // The module's keys are no shortcuts of the window. They are only written beside their entries.
    QStringList keys = entry.text().split(u'\t').mid(1);
    for (const QKeySequence& key : entry.shortcuts())
        keys.append(key.toString(QKeySequence::NativeText));
    return keys;
}

void gatherCommands(const QList<QAction*>& entries, const QStringList& menus, bool isEnabled,
                    QList<MenuEntry>& commands)
{
    for (QAction* entry : entries) {
        const QStringList path = menus + QStringList{titleOfEntry(*entry)};
        const bool canRun = isEnabled && entry->isEnabled();
        if (QMenu* menu = entry->menu()) {
            emit menu->aboutToShow();
            gatherCommands(menu->actions(), path, canRun, commands);
        } else if (!entry->isSeparator() && entry->isVisible()) {
            commands.append({entry, path, keysOfEntry(*entry), canRun});
        }
    }
}

/// In lower case, without accents, and with a space for all that is no letter or digit.
QStringList searchWordsOf(const QString& text)
{
    QString plain;
    for (const QChar character : text.normalized(QString::NormalizationForm_KD).toCaseFolded()) {
        if (!character.isMark())
            plain.append(character.isLetterOrNumber() ? character : u' ');
    }
    plain.replace(u'ß', "ss"_L1).replace(u'œ', "oe"_L1).replace(u'æ', "ae"_L1);
    return plain.split(u' ', Qt::SkipEmptyParts);
}

/// How far a command is from what was typed. None if it lacks a word.
std::optional<qsizetype> distanceOf(const MenuEntry& command, const QStringList& wanted)
{
    const QStringList title = searchWordsOf(command.path.last());
    const QStringList all = searchWordsOf((command.path + command.keys).join(u' '));
    QString initials;
    for (const QString& word : title)
        initials.append(word.front());

    qsizetype distance = 0;
    for (const QString& word : wanted) {
        const auto begins = [&](const QString& candidate) { return candidate.startsWith(word); };
        const QList ways{title.contains(word), std::ranges::any_of(title, begins),
                         all.contains(word) || begins(initials), std::ranges::any_of(all, begins),
                         all.join(u' ').contains(word)};
        if (!ways.contains(true))
            return std::nullopt;
        distance += ways.indexOf(true);
    }
    // Of two that match alike, the one with fewer other words is meant.
    constexpr qsizetype longestTitle = 100;
    return wanted.isEmpty() ? 0 : distance * longestTitle + title.size();
}

} // namespace

QString MenuEntry::pathText(qsizetype from) const
{
    return path.mid(from).join(u" ▸ "_s);
}

QList<MenuEntry> commandsOf(const QMenuBar& menus)
{
    QList<MenuEntry> commands;
    gatherCommands(menus.actions(), {}, true, commands);
    return commands;
}

QList<MenuEntry> findCommands(const QList<MenuEntry>& commands, const QString& words)
{
    const QStringList wanted = searchWordsOf(words);
    QMap<std::pair<bool, qsizetype>, QList<MenuEntry>> ranks;
    for (const MenuEntry& command : commands) {
        if (const std::optional<qsizetype> distance = distanceOf(command, wanted))
            ranks[{!command.isEnabled, *distance}].append(command);
    }
    QList<MenuEntry> found;
    for (const QList<MenuEntry>& rank : std::as_const(ranks))
        found += rank;
    return found;
}

} // namespace hexlens
