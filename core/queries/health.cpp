#include "core/queries/health.h"

#include "core/game/command.h"
#include "core/module/known_components.h"
#include "core/piece/traits/data.h"
#include "core/piece/traits/vasl.h"
#include "core/queries/inspection.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace hexlens {
namespace {

QList<const TraitType*> distinctTraits(const GameView& view)
{
    QList<const TraitType*> traits;
    QSet<const TraitType*> seen;
    for (const Entity* entity : view.pieces()) {
        for (const TraitType::Pointer& trait : entity->piece.type->traits()) {
            if (!seen.contains(trait.get()))
                traits.append(*seen.insert(trait.get()));
        }
    }
    return traits;
}

bool hasOwnLettering(const QByteArray& svg)
{
    static const QRegularExpression lettering(
        uR"(<font[\s>]|@font-face|<(?:text|tspan)\b[^>]*\s(?:textLength\s*=|rotate\s*=|[xy]\s*=\s*["']\s*[^"'\s,]+[\s,]+[^"'\s]))"_s);
    return QString::fromLatin1(svg).contains(lettering);
}

void checkImage(const Module& module, const QString& name, Diagnostics& diagnostics)
{
    if (isNoImage(name) || module.isStandIn())
        return;
    const std::optional<QString> entry = module.assets().imageEntry(name);
    if (!entry && !isBuiltInImage(name))
        diagnostics.warn(Problem::MissingImage, Tr::tr("The module has no image \"%1\".").arg(name));
    if (entry && entry->endsWith(".svg"_L1, Qt::CaseInsensitive)
        && hasOwnLettering(module.assets().read(*entry).value_or(QByteArray())))
        diagnostics.warn(
            Problem::PassedOver,
            Tr::tr(
                "The image \"%1\" places single letters or has a font of its own. Its text is drawn plainly.")
                .arg(name));
}

void checkTraits(const GameView& view, Diagnostics& diagnostics)
{
    diagnostics.append(unknownTraits(view));
    for (const TraitType* trait : distinctTraits(view)) {
        for (const QString& image : imagesOf(*trait))
            checkImage(view.module(), image, diagnostics);
        if (trait->is(field::prototype)
            && view.module().prototypes().find(trait->fields().text(field::prototype.name)) == nullptr)
            diagnostics.warn(Problem::MissingPrototype,
                             Tr::tr("The module has no prototype \"%1\"; pieces are built without it.")
                                 .arg(trait->fields().text(field::prototype.name)));
    }
}

/// VASL leaves "?" counters on no map, and only the referee can tell them from other pieces there. The pieces
/// of a map that the module lacks have that map's warning.
bool isSpareOfVasl(const GameState& state, const Entity& lost)
{
    const auto isCounter = [](const TraitType::Pointer& trait) { return trait->is(field::concealment); };
    return state.module->isVasl()
           && (lost.isOnlyCounted || state.namesMissingMap
               || std::ranges::any_of(lost.piece.type->traits(), isCounter));
}

/// A save of VASL's names all extensions that its writer had. They matter only if a piece comes from one.
void checkVaslExtensions(const Game& game, const GameView& view, Diagnostics& diagnostics)
{
    const Module& module = view.module();
    Evaluation evaluation;
    const auto isOfMissingExtension = [&](const Entity* piece) {
        const QString slot =
            PieceInPlay(view.asSeen(evaluation), *piece).basicState().text(field::basicState.slot);
        return slot.contains(u':') && !module.pieceSlot(slot);
    };
    const auto count = std::ranges::count_if(view.pieces(), isOfMissingExtension);
    QStringList missing;
    for (const Slice& text : game.timeline[0].state.keptCommands) {
        const command::Command parsed = command::parseOrPassOver(text);
        if (const auto* used = std::get_if<command::UseExtension>(&parsed);
            used != nullptr && std::ranges::count(module.extensions(), used->name, &Extension::name) == 0)
            missing.append(used->name);
    }
    if (count > 0 && !missing.isEmpty())
        diagnostics.warn(
            Problem::MissingExtension,
            Tr::tr("%n piece(s) come from an extension that you do not have. It is one of these: %1.",
                   nullptr, toInt(count))
                .arg(missing.join(", "_L1)));
}

void checkPlace(const PieceInPlay& piece, Diagnostics& diagnostics)
{
    const GameState& state = *piece.asSeen().state;
    const Entity& entity = piece.entity();
    const Entity* container = state.entities.containerOf(entity);
    const Place& place = piece.place();
    const auto warn = [&](Problem problem, const QString& message) {
        diagnostics.warn(problem, message.arg(piece.name(), entity.id.text()));
    };

    if (!entity.isRegistered) {
        if (place.map)
            warn(Problem::DuplicatePiece,
                 Tr::tr("\"%1\" is still on the map, but a later piece has taken its id %2."));
    } else if (!place.map) {
        if (!isSpareOfVasl(state, entity))
            warn(Problem::OffMapPiece, Tr::tr("\"%1\" (%2) is on no map."));
    } else if (container ? !container->members.contains(entity.handle) || !container->liesOnMap()
                         : !entity.liesOnMap()) {
        warn(Problem::DanglingPiece,
             Tr::tr("\"%1\" (%2) was lost from its stack or its map, and is drawn nowhere."));
    } else if (const QSize size = state.layout(*place.map).size();
               !size.isEmpty() && !QRect({0, 0}, size).contains(place.position)) {
        warn(Problem::OffMapPiece, Tr::tr("\"%1\" (%2) lies beyond the edge of its map."));
    }
}

/// VASL's own classes are not listed: the manual says which of them we follow.
void checkComponents(const Module& module, Diagnostics& diagnostics)
{
    for (const QString& name : module.customClasses()) {
        if (!name.startsWith("VASL.build."_L1) && !module.isStandIn())
            diagnostics.warn(Problem::CustomCode, Tr::tr("The module uses its own Java class %1. Hexlens "
                                                         "runs no module code, so its effect is not shown.")
                                                      .arg(name));
    }
    for (const QString& sentence : passedOverIn(module.root(), module.assets()))
        diagnostics.warn(Problem::PassedOver, sentence);
}

} // namespace

Diagnostics unknownTraits(const GameView& view)
{
    Diagnostics diagnostics;
    for (const TraitType* trait : distinctTraits(view)) {
        if (!trait->isKnown())
            diagnostics.warn(
                Problem::UnknownTrait,
                Tr::tr("The trait \"%1\" is unknown. It is kept, and what is inside it is shown.")
                    .arg(trait->prefix()));
    }
    return diagnostics;
}

Diagnostics checkGame(const Game& game, const GameView& view)
{
    Diagnostics diagnostics = game.diagnostics;
    for (qsizetype step = 0; step <= game.timeline.stepCount(); ++step) {
        const Moment& moment = game.timeline[step];
        const Diagnostics shown = view.shownOf(moment.outcome.diagnostics, moment.state);
        for (const Diagnostic& noted : shown.all())
            diagnostics.warn(noted.problem,
                             step == 0 ? noted.message : Tr::tr("Step %1: %2").arg(step).arg(noted.message));
    }
    for (const Chapter& chapter : game.chapters) {
        if (chapter.isBreak)
            diagnostics.warn(Problem::BadData,
                             Tr::tr("Step %1: %2 does not go on from where the log before it ends.")
                                 .arg(chapter.firstStep)
                                 .arg(QFileInfo(chapter.path).fileName()));
    }
    for (const MapDefinition* map : view.maps()) {
        for (const PlacedBoard& placed : view.state().layout(map->index).boards())
            checkImage(view.module(), placed.board->image(), diagnostics);
    }
    checkTraits(view, diagnostics);
    if (view.module().isVasl())
        checkVaslExtensions(game, view, diagnostics);
    Evaluation evaluation;
    std::vector<const Entity*> entities = view.entities().all();
    std::ranges::stable_sort(entities, {}, &Entity::id); // the file's order could tell masked pieces apart
    for (const Entity* entity : entities) {
        if (entity->isPiece())
            checkPlace(PieceInPlay(view.asSeen(evaluation), *entity), diagnostics);
    }
    checkComponents(view.module(), diagnostics);
    return diagnostics;
}

Diagnostics checkModule(const Catalog& catalog)
{
    const Module& module = catalog.view.module();
    Diagnostics diagnostics = catalog.diagnostics;
    checkTraits(catalog.view, diagnostics);
    for (const MapDefinition& map : module.maps()) {
        for (const Element* board : map.boards())
            checkImage(module, board->value("image"), diagnostics);
    }
    for (const Element* chart : module.root().descendants("Chart"))
        checkImage(module, chart->value("fileName"), diagnostics);
    for (const PredefinedSetup& setup : module.setups()) {
        if (!setup.entry.isEmpty() && !module.assets().contains(setup.entry))
            diagnostics.warn(
                Problem::BadData,
                Tr::tr("The module has no file \"%1\" for its set-up \"%2\".").arg(setup.entry, setup.name));
    }
    checkComponents(module, diagnostics);
    return diagnostics;
}

} // namespace hexlens
