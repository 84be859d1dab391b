#include "core/codec/save_file.h"
#include "core/design/module_faults.h"
#include "core/design/orders/editing.h"
#include "core/design/set_ups.h"
#include "core/module/properties_file.h"
#include "core/module/translation_keys.h"

#include <QRegularExpression>

#include <set>

namespace hexlens {
namespace {

bool isSlotPath(const Mention& mention)
{
    return mention.kind == NameKind::SlotPath;
}

/// For each path that has led to a slot, that slot as it is now. Those that are gone are left out.
QHash<QString, const Element*> slotsMeantBefore(const Design& before, const Design& after)
{
    QHash<QString, const Element*> meant;
    for (const Use& use : before.names().where(isSlotPath)) {
        const QString& path = use.mention.name;
        const Element* old = meant.contains(path) ? nullptr : slotAt(before.tree().root(), path);
        if (const Element* now = old ? after.element(before.idOf(*old)) : nullptr)
            meant.insert(path, now);
    }
    return meant;
}

void followSlotPaths(Editing& editing, const Design& after)
{
    const Design& before = editing.before;
    QHash<QString, QString> newPaths;
    const QHash<QString, const Element*> meant = slotsMeantBefore(before, after);
    for (const auto& [path, slot] : meant.asKeyValueRange()) {
        const QString now = after.tree().vassalPathOf(*slot);
        if (now != before.tree().vassalPathOf(*before.element(after.idOf(*slot))))
            newPaths.insert(path, now);
    }
    NameVisitor visitor([&](const Mention& mention) {
        return isSlotPath(mention) && newPaths.contains(mention.name) ? std::optional(newPaths[mention.name])
                                                                      : std::nullopt;
    });
    for (const Use& use : after.names().where([&](const Mention& mention) {
             return isSlotPath(mention) && newPaths.contains(mention.name);
         })) {
        if (use.element->addition == 0)
            editing.draft.edit(editing.changed.emplaceBack(after.idOf(*use.element))).own.text =
                visitor.definition(use.element->text);
    }
}

void collectPrefixes(const Design& design, const Element& parent, const QString& prefix,
                     QHash<ComponentId, QString>& prefixes)
{
    for (const Element* member : parent.members()) {
        const QString own = translationPrefixOf(*member, prefix);
        if (own != prefix && member->addition == 0 && !holdsPiece(*member))
            prefixes.insert(design.idOf(*member), own);
        collectPrefixes(design, *member, own, prefixes);
    }
}

/// `prefixes` leads from each old one, changed or not, to the new one.
QByteArray withNewKeys(const QByteArray& file, const QMap<QString, QString>& prefixes)
{
    static const QRegularExpression keyPart(uR"(^[ \t]*(?:\\.|[^\s=:\\])+)"_s);
    const bool isAscii = !file.isValidUtf8() || QString::fromUtf8(file).size() == file.size();
    QList<QByteArray> lines = file.split('\n');
    bool goesOn = false;
    for (QByteArray& line : lines) {
        const qsizetype length = keyPart.match(QString::fromLatin1(line)).capturedLength();
        const QString key = std::exchange(goesOn, line.trimmed().endsWith('\\'))
                                ? QString()
                                : parsePropertiesFile(line.first(length)).keys().value(0);
        qsizetype known = key.size();
        while (known > 0 && !prefixes.contains(key.first(known)))
            --known;
        if (const QString next = prefixes.value(key.first(known)) + key.sliced(known); next != key)
            line.replace(0, length,
                         escapedProperty(next, PropertyPart::Key,
                                         isAscii ? PropertyLetters::Ascii : PropertyLetters::Any)
                             .toUtf8());
    }
    return lines.join('\n');
}

void followTranslations(Editing& editing, const Design& after)
{
    static const QRegularExpression translation(uR"(^Module_\w+\.properties$)"_s);
    const QStringList entries = editing.draft.files().filter(translation);
    if (entries.isEmpty())
        return;
    QHash<ComponentId, QString> old;
    QHash<ComponentId, QString> fresh;
    collectPrefixes(editing.before, editing.before.tree().root(), {}, old);
    collectPrefixes(after, after.tree().root(), {}, fresh);
    QMap<QString, QString> prefixes;
    for (const auto& [id, prefix] : old.asKeyValueRange()) {
        if (prefixes.value(prefix) != prefix) // of twins, one that keeps its name keeps the translation
            prefixes.insert(prefix, fresh.value(id, prefix));
    }
    for (const QString& entry : prefixes.keys() == prefixes.values() ? QStringList() : entries) {
        const QByteArray file = editing.draft.read(entry).value_or(QByteArray());
        if (const QByteArray changed = withNewKeys(file, prefixes); changed != file) {
            editing.draft.write(entry, changed);
            editing.rest.changed.append({entry});
        }
    }
}

QStringList newFaults(const Design& before, const Design& after)
{
    const QList<ModuleFault> faults = faultsOf(after, after.elementsWithCdata());
    QHash<QString, int> known;
    for (const ModuleFault& fault : faults.isEmpty() ? faults : faultsOf(before, before.elementsWithCdata()))
        ++known[problemKey(fault.problem) + fault.what];
    QStringList messages;
    for (const ModuleFault& fault : faults) {
        // One more use of a name that was missing anyway, as in a copy, breaks nothing.
        const bool isCounted =
            fault.problem == Problem::Unplayable || fault.problem == Problem::DuplicateGpid;
        int& left = known[problemKey(fault.problem) + fault.what];
        if (left == 0)
            messages.append(fault.message);
        else if (isCounted)
            --left;
    }
    return messages;
}

QString lostNameText(const ModuleSurvey& survey, const Use& use)
{
    return Tr::tr("%1 uses what would be gone. %2: \"%3\".")
        .arg(survey.describe(use), kindTitle(use.mention.kind), use.mention.name);
}

bool isLost(const Design& before, const Design& after, NameKind kind, const QString& name)
{
    return before.names().defines(kind, name) && !after.names().defines(kind, name);
}

using KindsAndNames = std::set<std::pair<NameKind, QString>>;

/// Of those that a save can hold.
KindsAndNames namesLost(const Design& before, const Design& after)
{
    KindsAndNames lost;
    for (const NameKind kind : {NameKind::Map, NameKind::Deck, NameKind::Gpid}) {
        for (const QString& name : before.names().definedNames(kind)) {
            if (!after.names().defines(kind, name))
                lost.insert({kind, name});
        }
    }
    for (const MapDefinition& map : before.module()->maps()) {
        const auto now = std::ranges::find(after.module()->maps(), after.element(before.idOf(*map.element)),
                                           &MapDefinition::element);
        for (const QString& board : now == after.module()->maps().end() ? QStringList() : map.boardNames()) {
            if (!now->boardNames().contains(board))
                lost.insert({NameKind::Board, board});
        }
    }
    return lost;
}

QStringList lostInSetUps(const Design& before, const Design& after)
{
    const KindsAndNames lost = namesLost(before, after);
    QStringList messages;
    for (const Element* setUp : lost.empty() ? QList<const Element*>() : savedGamesOf(after.tree().root())) {
        const Result<SaveFile> save = readSetUp(after.module()->assets(), savedEntryOf(*setUp));
        if (!save || !save->steps.isEmpty())
            continue;
        NameVisitor([&](Mention mention) {
            mention.where.clear();
            if (lost.contains({mention.kind, mention.name}) && mention.role != Mention::Role::Defines)
                messages.append(lostNameText(after, {setUp, mention}));
            return std::nullopt;
        }).save(*save, lost.size() == 1 ? lost.cbegin()->second : QString());
    }
    return messages;
}

/// An extension whose place is gone is put somewhere else by VASSAL, or not loaded.
QStringList misplacedExtensions(const Design& before, const Design& after)
{
    const auto placesOf = [](const Design& design) {
        QMap<int, ComponentId> places;
        for (const Element* element : design.tree().all()) {
            if (element->addition != 0 && design.tree().parentOf(*element)->addition == 0)
                places.insert(element->addition, design.idOf(*design.tree().parentOf(*element)));
        }
        return places;
    };
    const QMap<int, ComponentId> old = placesOf(before);
    const QMap<int, ComponentId> fresh = placesOf(after);
    QStringList messages;
    for (const auto& [addition, id] : old.asKeyValueRange()) {
        if (fresh.value(addition, ComponentId::None) != id)
            messages.append(Tr::tr("An extension adds to %1, and would no longer find it.")
                                .arg(before.tree().addressOf(*before.element(id))));
    }
    return messages;
}

} // namespace

void followMoves(Editing& editing, const Design& after)
{
    followSlotPaths(editing, after);
    followTranslations(editing, after);
}

Result<void> checkPiecesBuild(const Editing& editing, const Design& after)
{
    TraitPool pool(after.module()->traits());
    Diagnostics toldElsewhere;
    for (const ComponentId id : editing.changed + editing.added) {
        const Element* now = after.element(id);
        const Element* old = editing.before.element(id);
        if (now == nullptr || !now->is("PrototypeDefinition"))
            continue;
        const Result<ExpandedPiece> piece = after.module()->prototypes().expand(*now, pool, toldElsewhere);
        if (!piece
            && (old == nullptr || editing.before.module()->prototypes().expand(*old, pool, toldElsewhere)))
            return fail(piece.error());
    }
    return {};
}

Error wouldBreak(QStringList uses)
{
    constexpr qsizetype mostTold = 20;
    uses.removeDuplicates();
    QStringList lines = uses.mid(0, mostTold);
    if (uses.size() > mostTold)
        lines.append(Tr::tr("And %1 more.").arg(uses.size() - mostTold));
    return {Tr::tr("Nothing was changed, since it would break these:") + "\n  "_L1 + lines.join("\n  "_L1)};
}

Result<void> checkNothingBreaks(const Design& before, const Design& after)
{
    QStringList broken = newFaults(before, after) + misplacedExtensions(before, after);
    const QHash<QString, const Element*> meant = slotsMeantBefore(before, after);
    after.names().forEach([&](const Element& element, const Mention& mention) {
        const bool isRead = mention.role == Mention::Role::Reads && mention.kind != NameKind::Piece;
        if (isRead && isLost(before, after, mention.kind, mention.name))
            broken.append(lostNameText(after, {&element, mention}));
    });
    for (const Element* slot : meant) {
        if (slotAt(after.tree().root(), after.tree().vassalPathOf(*slot)) != slot
            && slotAt(before.tree().root(), before.tree().vassalPathOf(*before.element(after.idOf(*slot))))
                   == before.element(after.idOf(*slot)))
            broken.append(Tr::tr("A trait places %1, and would find another piece of that name first.")
                              .arg(after.tree().addressOf(*slot)));
    }
    if (broken.isEmpty())
        broken = lostInSetUps(before, after);
    return broken.isEmpty() ? Result<void>() : fail(wouldBreak(broken));
}

} // namespace hexlens
