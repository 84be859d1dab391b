#include "core/design/names/renaming.h"

#include "core/base/typed_text.h"
#include "core/codec/save_file.h"
#include "core/design/parts/form.h"
#include "core/design/set_ups.h"
#include "core/expr/lexer.h"
#include "core/queries/key_names.h"

#include <QRegularExpression>

namespace hexlens {
namespace {

/// Formats and traits have these of themselves, whatever a module defines.
bool isVassalsOwnName(const QString& name)
{
    static const QSet<QString> names = [] {
        const QStringList all = u"name result value message label location row column gridLocation pieceName "
                                u"menuCommand playerSide playerName "
                                "playerId PlayerSide PlayerName PlayerId oldValue newValue oldTurn newTurn "
                                "numericalTotal summary "
                                "deckName commandName Range PieceId PieceUID UniqueID CurrentX CurrentY OldX "
                                "OldY DeckPosition StackPos "
                                "StackSize Selected Moved Obscured ObscuredToOthers Invisible "
                                "InvisibleToOthers NoStack IgnoreGrid "
                                "Immobile cannotMove Restricted RestrictedMovement"_s.split(u' ');
        return QSet<QString>(all.begin(), all.end());
    }();
    return names.contains(name) || (kindOfValue(name) != NameKind::None && !name.endsWith("_Image"_L1));
}

bool isPageEntry(const QString& entry)
{
    static const QRegularExpression suffix(uR"(\.(?:html?|svg)$)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return entry.contains(suffix);
}

/// The image's own entry, and those for other languages.
QStringList entriesOfImage(const ModuleDraft& draft, const QString& name)
{
    static const QRegularExpression folder(u"^images(?:_[^/]+)?/"_s);
    QStringList entries = draft.files();
    entries.removeIf([&](const QString& entry) {
        const QRegularExpressionMatch match = folder.match(entry);
        return !match.hasMatch()
               || entry.sliced(match.capturedLength()).normalized(QString::NormalizationForm_C)
                      != name.normalized(QString::NormalizationForm_C);
    });
    return entries;
}

Result<void> checkNewName(const Design& design, const WantedName& wanted, const QString& newName)
{
    const NameKind kind = wanted.kind();
    TRY(checkFitsXml(newName));
    if (newName.trimmed().isEmpty() || newName == "null"_L1)
        return fail(Tr::tr("The new name is empty."));
    const bool isProperty = kind == NameKind::Property || kind == NameKind::Stem;
    for (const QString& name : {wanted.name(), newName}) {
        if (kind == NameKind::Property && isVassalsOwnName(name))
            return fail(
                Tr::tr("VASSAL has a meaning of its own for \"%1\", so its uses cannot be told apart.")
                    .arg(name));
    }
    static const QRegularExpression marks(uR"([${}\t\n]|&&|\|\|)"_s);
    if (newName.contains(marks) || (isProperty && newName.contains(QRegularExpression(u"[=<>]"_s))))
        return fail(Tr::tr("\"%1\" would be read as a formula.").arg(newName));
    if (kind == NameKind::Key)
        TRY(storedKey(newName));
    const auto isThere = [&](const QString& name) {
        return kind == NameKind::Image ? design.module()->assets().imageEntry(name).has_value()
                                       : kind != NameKind::Piece && design.names().defines(kind, name);
    };
    // The uses of a name that is missing may be turned to one that is there.
    if (isThere(wanted.name()) && isThere(newName))
        return fail(Tr::tr("The name \"%1\" is taken.").arg(newName));
    return {};
}

class Renamer {
public:
    Renamer(const Design& design, ModuleDraft& draft, const WantedName& wanted, QString newName)
        : m_design(&design), m_draft(&draft), m_wanted(&wanted), m_newName(std::move(newName))
    {
    }

    Result<Renamed> run()
    {
        const Element* last = nullptr;
        m_design->names().forEach([&](const Element& element, const Mention& mention) {
            if (m_wanted->mayBeMeantBy(mention) || (element.addition != 0 && m_wanted->isMeantBy(mention)))
                m_done.unfollowed.append({&element, mention});
            else if (m_wanted->isMeantBy(mention) && std::exchange(last, &element) != &element)
                renameIn(element);
        });
        if (m_objection)
            return fail(*m_objection);
        for (const Element* setUp : savedGamesOf(m_design->module()->root()))
            TRY(renameInSave(*setUp));
        if (m_wanted->kind() == NameKind::Image)
            TRY(renameImageFiles());
        return m_done;
    }

private:
    NameVisitor visitorFor(const Element& element)
    {
        return NameVisitor([this, &element](const Mention& mention) {
            std::optional<QString> next = m_wanted->respelt(mention, m_newName);
            if (next && mention.isBare && !expr::isName(*next))
                m_objection =
                    Error{Tr::tr("\"%1\" is not one word, and so cannot stand in the formula of %2.")
                              .arg(*next, m_design->describe({&element, mention}))};
            return next;
        });
    }

    void renameIn(const Element& element)
    {
        NameVisitor visitor = visitorFor(element);
        Element changed = visitor.attributes(element);
        if (holdsPiece(element))
            changed.text = visitor.definition(element.text);
        m_draft->edit(m_done.changed.emplaceBack(m_design->idOf(element))).own = changed;
    }

    Result<void> renameInSave(const Element& setUp)
    {
        const QString entry = savedEntryOf(setUp);
        const Result<SaveFile> save = readSetUp(m_design->module()->assets(), entry);
        const QByteArray text = save ? visitorFor(setUp).save(*save, m_wanted->name()) : QByteArray();
        if (!save || QByteArrayView(text) == save->commands.text.view() || m_saves.contains(entry))
            return {};
        if (!save->steps.isEmpty() || !save->damage.isEmpty() || !m_draft->hasFile(entry)) {
            m_done.unfollowed.append(
                {&setUp, {m_wanted->kind(), Mention::Role::Reads, m_wanted->name(), entry}});
            return {};
        }
        m_saves.insert(entry);
        m_done.changed.append(m_design->idOf(setUp));
        return writeSetUp(*m_draft, entry, *save, text);
    }

    Result<void> renameImageFiles()
    {
        for (const QString& entry : m_draft->files()) {
            // Latin-1 carries each byte through as it is.
            const QString page = isPageEntry(entry)
                                     ? QString::fromLatin1(m_draft->read(entry).value_or(QByteArray()))
                                     : QString();
            const QString changed =
                NameVisitor([this](Mention mention) {
                    mention.name = QString::fromUtf8(mention.name.toLatin1());
                    const std::optional<QString> next = m_wanted->respelt(mention, m_newName);
                    return next ? std::optional(QString::fromLatin1(next->toUtf8())) : std::nullopt;
                }).page(page);
            if (changed != page)
                m_draft->write(entry, changed.toLatin1());
        }
        for (const QString& entry : entriesOfImage(*m_draft, m_wanted->name()))
            TRY(m_draft->renameFile(entry, entry.section(u'/', 0, 0) + u'/' + m_newName));
        return {};
    }

    const Design* m_design;
    ModuleDraft* m_draft;
    const WantedName* m_wanted;
    QString m_newName;
    Renamed m_done;
    QSet<QString> m_saves;
    std::optional<Error> m_objection;
};

} // namespace

WantedName::WantedName(const ModuleSurvey& survey, NameKind kind, QString name)
    : m_survey(&survey), m_kind(kind), m_name(std::move(name))
{
    const NameIndex& names = survey.names();
    if (kind == NameKind::Property && !names.defines(kind, m_name) && names.defines(NameKind::Stem, m_name))
        m_kind = NameKind::Stem;
    if (kind == NameKind::Key)
        m_name = keyName(storedKey(m_name).value_or(QString()));
    if (kind == NameKind::Image)
        m_name = survey.module()
                     ->assets()
                     .imageEntry(m_name)
                     .value_or("images/"_L1 + m_name)
                     .section(u'/', 1)
                     .normalized(QString::NormalizationForm_C);
    m_endings = endingsOfProperties(m_kind);
    const auto isDefinition = [this](const Mention& mention) {
        return mention.role == Mention::Role::Defines && mention.kind == m_kind && mention.name == m_name;
    };
    for (const Use& use : m_endings.isEmpty() ? QList<Use>() : names.where(isDefinition)) {
        m_endings += countEndingsOf(*use.element);
        m_isAttachment = m_isAttachment || use.element->text.contains("attach;"_L1 + m_name + u';');
    }
    constexpr std::array places{NameKind::Zone, NameKind::Region, NameKind::Deck};
    m_isOnlyPlace = std::ranges::all_of(
        places, [&](NameKind place) { return names.defines(place, m_name) == (place == kind); });
}

std::optional<QString> WantedName::respeltProperty(const QString& property, const QString& newName) const
{
    if (m_kind == NameKind::Property && property == m_name)
        return newName;
    if (property.startsWith(m_name)) {
        const QString ending = property.sliced(m_name.size());
        if (m_endings.contains(ending)
            || (m_isAttachment && ending.startsWith(u'_')
                && !m_survey->names().defines(NameKind::Property, property)))
            return newName + ending;
    }
    if (m_kind == NameKind::Map && property == QString(m_name).replace(u' ', u'_') + "_isVisible"_L1)
        return QString(newName).replace(u' ', u'_') + "_isVisible"_L1;
    // A report has each property as it was before, too.
    constexpr auto old = "old"_L1;
    if (!property.startsWith(old) || m_survey->names().defines(NameKind::Property, property))
        return std::nullopt;
    const std::optional<QString> rest = respeltProperty(property.sliced(old.size()), newName);
    return rest ? std::optional<QString>(old + *rest) : std::nullopt;
}

std::optional<QString> WantedName::respelt(const Mention& mention, const QString& newName) const
{
    if (mention.role == Mention::Role::Computes || mention.role == Mention::Role::MayMean)
        return std::nullopt;
    if (mention.kind == NameKind::Property)
        return mention.role == Mention::Role::Defines && m_kind != NameKind::Property
                   ? std::nullopt
                   : respeltProperty(mention.name, newName);
    if (mention.kind != m_kind && (mention.kind != NameKind::Place || !m_isOnlyPlace))
        return std::nullopt;
    if (mention.name == m_name)
        return newName;
    // Old modules leave out an image's suffix.
    constexpr auto gif = ".gif"_L1;
    if (m_kind == NameKind::Image && m_name == mention.name + gif
        && !m_survey->module()->assets().contains("images/"_L1 + mention.name))
        return newName.endsWith(gif) ? newName.chopped(gif.size()) : newName;
    return std::nullopt;
}

bool WantedName::mayBeMeantBy(const Mention& mention) const
{
    const bool isPlace = m_kind == NameKind::Zone || m_kind == NameKind::Region || m_kind == NameKind::Deck;
    if (mention.role == Mention::Role::MayMean)
        return mention.name == m_name && m_kind != NameKind::Prototype && m_kind != NameKind::Key;
    if (mention.role != Mention::Role::Computes)
        return mention.kind == NameKind::Place && isPlace && !m_isOnlyPlace && mention.name == m_name;
    QStringList names;
    if (mention.kind == m_kind || (mention.kind == NameKind::Place && isPlace))
        names.append(m_name);
    // A formula that could give any property at all says nothing of a deck or a map.
    const bool isVague = mention.name == ".*"_L1 && m_kind != NameKind::Stem;
    for (const QString& ending : mention.kind == NameKind::Property && !isVague ? m_endings : QStringList())
        names.append(m_name + ending);
    return !names.isEmpty()
           && !names.filter(QRegularExpression(QRegularExpression::anchoredPattern(mention.name))).isEmpty();
}

QList<Use> usesOf(const ModuleSurvey& survey, const WantedName& wanted, bool inSetUps)
{
    QList<Use> uses = survey.names().where([&](const Mention& mention) { return wanted.isMeantBy(mention); });
    for (const Element* setUp : inSetUps ? savedGamesOf(survey.module()->root()) : QList<const Element*>()) {
        const Result<SaveFile> save = readSetUp(survey.module()->assets(), savedEntryOf(*setUp));
        bool isUsed = false;
        if (save)
            NameVisitor([&](const Mention& mention) {
                isUsed = isUsed || wanted.isMeantBy(mention);
                return std::nullopt;
            }).save(*save, wanted.name());
        if (isUsed)
            uses.append({setUp, {wanted.kind(), Mention::Role::Reads, wanted.name(), savedEntryOf(*setUp)}});
    }
    return uses;
}

QList<WantedName> namesCalled(const ModuleSurvey& survey, const QString& text)
{
    QMap<NameKind, QString> exact;
    QMap<NameKind, QString> alike;
    const QString plain = folded(text);
    const QString key = keyName(storedKey(text).value_or(QString()));
    survey.names().forEach([&](const Element&, const Mention& mention) {
        const bool isPlain = mention.role != Mention::Role::Computes && mention.role != Mention::Role::MayMean
                             && mention.kind != NameKind::Place && mention.kind != NameKind::Gpid;
        if (isPlain && mention.name == (mention.kind == NameKind::Key ? key : text))
            exact.insert(mention.kind, mention.name);
        else if (isPlain && mention.name.size() == plain.size() && folded(mention.name) == plain)
            alike.insert(mention.kind, mention.name);
    });
    if (survey.module()->assets().imageEntry(text))
        exact.insert(NameKind::Image, text);
    const QMap<NameKind, QString>& best = exact.isEmpty() ? alike : exact;
    QList<WantedName> names;
    for (const auto& [kind, name] : best.asKeyValueRange()) {
        if (const WantedName wanted(survey, kind, name);
            wanted.kind() == kind || !best.contains(wanted.kind()))
            names.append(wanted);
    }
    return names;
}

std::optional<WantedName> nameDefinedBy(const ModuleSurvey& survey, const Element& element)
{
    std::optional<WantedName> found;
    NameVisitor([&](const Mention& mention) {
        if (mention.role == Mention::Role::Defines && mention.kind != NameKind::Gpid && !found)
            found.emplace(survey, mention.kind, mention.name);
        return std::nullopt;
    }).attributes(element);
    return found;
}

Result<Renamed> rename(const Design& design, ModuleDraft& draft, const WantedName& wanted,
                       const QString& newName)
{
    if (newName == wanted.name())
        return Renamed{};
    TRY(checkNewName(design, wanted, newName));
    return Renamer(design, draft, wanted, newName).run();
}

} // namespace hexlens
