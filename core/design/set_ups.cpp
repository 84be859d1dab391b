#include "core/design/set_ups.h"

#include "core/design/parts/definition.h"
#include "core/game/command.h"
#include "core/game/own_entry.h"
#include "core/piece/traits/restrictions.h"
#include "core/piece/traits/secrets.h"
#include "core/piece/traits/vasl.h"

namespace hexlens {
namespace {

Result<SaveFile> saveOfBytes(const Result<QByteArray>& bytes, const QString& name)
{
    TRY(bytes);
    const Result<VassalFile> file = VassalFile::fromBytes(*bytes, name);
    TRY(file);
    Diagnostics toldByDamage;
    return SaveFile::read(*file, toldByDamage);
}

/// None if the piece must keep a password.
std::optional<QString> pieceWithoutPasswords(const QString& text)
{
    Result<Definition> piece = Definition::parse(text);
    if (!piece)
        return text;
    for (DefinedTrait& trait : piece->traits) {
        const TraitType::Pointer type = trait.parsed();
        const auto* secrecy = type->as<Secrecy>();
        const auto* counter = type->as<Concealment>();
        const QString owner = secrecy ? secrecy->ownerIn(trait.state).value_or(QString()) : QString();
        if ((!owner.isEmpty() && owner != Secrecy::nobody && secrecy->isOwnedByPlayer())
            || (counter != nullptr && counter->owner))
            return std::nullopt;
        if (type->as<Mask>() != nullptr && trait.stateValues().size() > 1) // those who allow unmasking
            trait.setStateValues({trait.stateValues().first(), {}});
        if (type->is(field::access))
            trait.state.clear();
    }
    return piece->text();
}

bool isAboutPlayers(const Slice& text)
{
    const command::Command parsed = command::parseOrPassOver(text);
    const auto* note = std::get_if<Note>(&parsed);
    return std::holds_alternative<Player>(parsed) || std::holds_alternative<command::Chat>(parsed)
           || (note != nullptr && (note->kind == Note::Kind::Private || note->kind == Note::Kind::Delayed))
           || !command::passwordsIn(text).isEmpty();
}

QStringList piecesAndDecksOf(const Element& root)
{
    QStringList texts{root.value("name"), root.value("version")};
    for (const Element* element : root.descendants()) {
        if (holdsPiece(*element))
            texts += {element->value("gpid"), element->value("name"), element->text};
        for (const auto& [name, value] :
             element->is("DrawPile") ? element->attributes : QList<Element::Attribute>())
            texts += {name, value};
    }
    return texts;
}

} // namespace

QString savedEntryOf(const Element& setUp)
{
    if (setUp.is("Tutorial"))
        return setUp.value("logfile");
    return setUp.is("PredefinedSetup") && setUp.flag("useFile", true) && !setUp.flag("isMenu")
               ? setUp.value("file")
               : QString();
}

QList<const Element*> savedGamesOf(const Element& root)
{
    QList<const Element*> found = root.descendants();
    found.removeIf([](const Element* element) { return savedEntryOf(*element).isEmpty(); });
    return found;
}

Result<SaveFile> readSetUp(const Assets& assets, const QString& entry)
{
    return saveOfBytes(assets.read(entry), entry);
}

Result<void> writeSetUp(ModuleDraft& draft, const QString& entry, const SaveFile& save,
                        const QByteArray& text)
{
    const Result<QByteArray> stored = draft.readStored(entry);
    const Result<SaveFile> old =
        stored == draft.read(entry).value_or(QByteArray()) ? save : saveOfBytes(stored, entry);
    const Result<QByteArray> bytes =
        old && old->commands.text.view() == QByteArrayView(text) ? stored : save.toBytes(text);
    TRY(bytes);
    draft.write(entry, *bytes);
    return {};
}

Result<QByteArray> setUpFrom(const Game& game)
{
    const Session session(game);
    Result<SaveFile> save =
        saveOfBytes(bytesOfStep(session, session.lastStep(), Audience::Vassal37), game.save.path);
    TRY(save);
    int secrets = 0;
    const QByteArray text = save->commands.withLeaves([&](const Slice& command) -> std::optional<QByteArray> {
        if (!command.view().startsWith("+/"))
            return isAboutPlayers(command) ? std::optional(QByteArray()) : std::nullopt;
        const std::optional<QString> piece = pieceWithoutPasswords(command.toString());
        secrets += piece ? 0 : 1;
        return piece.value_or(QString()).toUtf8();
    });
    if (secrets > 0)
        return fail(
            Tr::tr("%n piece(s) in %1 are kept secret by a player's password, which a module must not hold. "
                   "Reveal them first.",
                   nullptr, secrets)
                .arg(game.save.path));
    save->otherEntries.removeIf([](const ZipEntry& entry) { return entry.name == OwnEntry::name; });
    return save->toBytes(text);
}

bool UpdatedSetUps::hasLoss() const
{
    return std::ranges::any_of(
        updated, [](const One& one) { return one.refresh.count(RefreshRow::Outcome::Loss) > 0; });
}

Result<UpdatedSetUps> updateSetUps(const Module::Pointer& module, ModuleDraft& draft,
                                   const Viewpoint& viewpoint, const RefreshOptions& options,
                                   Audience audience)
{
    UpdatedSetUps all;
    QSet<QString> done;
    for (const PredefinedSetup& setUp : module->setups()) {
        // An extension's set-ups lie in its own file.
        if (!draft.hasFile(setUp.entry) || done.contains(setUp.entry))
            continue;
        done.insert(setUp.entry);
        const QString name = (setUp.menu + QStringList{setUp.name}).join(u'/');
        const Result<Game> game = Game::open({.path = module->path(), .setup = name, .module = module}, {});
        if (!game || !game->save.steps.isEmpty() || !game->save.damage.isEmpty()
            || !game->save.path.endsWith(setUp.entry)) {
            all.passedOver.append(name);
            continue;
        }
        const Result<Refresh> refresh = Refresh::of(Session(*game), viewpoint, options, audience);
        TRY(refresh);
        draft.write(setUp.entry, refresh->save);
        all.updated.append({name, *refresh});
    }
    return all;
}

bool concernsSetUps(const Element& before, const Element& after)
{
    return !savedGamesOf(after).isEmpty() && piecesAndDecksOf(before) != piecesAndDecksOf(after);
}

} // namespace hexlens
