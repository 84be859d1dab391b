#include "app/cli/picture_options.h"
#include "app/cli/verbs/verbs.h"
#include "core/los/end_text.h"
#include "core/los/explanation.h"
#include "core/render/ground_layer.h"
#include "core/render/sight_setup.h"
#include "core/vasl/los_builder.h"

namespace hexlens {
namespace {

Result<std::optional<GroundLayer::Kind>> layerKindOf(Invocation& call)
{
    const QString name = call.value("layer").trimmed().toLower();
    if (!call.has("layer"))
        return std::nullopt;
    if (name != "terrain"_L1 && name != "elevation"_L1)
        return call.wrongCall(
            Tr::tr("--layer takes terrain or elevation, not \"%1\".").arg(call.value("layer")));
    return name == "terrain"_L1 ? GroundLayer::Kind::Terrain : GroundLayer::Kind::Elevation;
}

Result<los::LosMap::Pointer> losMapToDraw(Invocation& call, const GameView& view, const MapDefinition& map)
{
    const BoardLayout& layout = view.state().layout(map.index);
    if (!los::hasVaslBoards(layout))
        return fail(Tr::tr("The map \"%1\" has no VASL boards, and so no terrain to draw.").arg(map.name));
    Diagnostics diagnostics;
    Result<los::LosMap::Pointer> built = los::buildLosMap(layout, diagnostics, {.progress = call.progress()});
    call.warn(diagnostics);
    return built;
}

Result<QList<SightMark>> sightsToDraw(Invocation& call, const los::Battlefield& field)
{
    QList<SightMark> marks;
    for (const QString& line : call.values("los")) {
        const QStringList ends = line.split(u',');
        if (ends.size() != 2)
            return call.wrongCall(Tr::tr("--los takes two ends, such as C3,H5@1, not \"%1\".").arg(line));
        const Result<los::End> from = los::parseEnd(field, ends[0]);
        const Result<los::End> to = from ? los::parseEnd(field, ends[1]) : from;
        TRY(to);
        marks.append(SightMark::of(field.map(), los::explain(field, *from, *to)));
    }
    return marks;
}

Result<QImage> drawMap(Invocation& call, const GameView& view, const MapDefinition& map,
                       ExportOptions options, std::optional<GroundLayer::Kind> layerKind)
{
    ImageStore images(view.module().shownAssets());
    Scene scene = buildScene(view, map, images);
    std::optional<GroundLayer> layer;
    if (layerKind || call.has("los")) {
        const Result<los::LosMap::Pointer> ground = losMapToDraw(call, view, map);
        const Result<QList<SightMark>> sights =
            ground ? sightsToDraw(call, drawnBattlefield(*ground, view, images)) : fail(ground.error());
        TRY(sights);
        options.marks.sights = *sights;
        if (layerKind)
            scene.beneathPieces.insert(scene.beneathPieces.begin(),
                                       layer.emplace(GroundLayer::of(*ground, *layerKind)).mark);
    }
    call.showTask(Tr::tr("Drawing the map"));
    Result<QImage> picture = renderScene(scene, images, options);
    call.warn(problemsOf(scene, images));
    if (picture && layer && call.has("legend")) {
        QPainter painter(&*picture);
        layer->paintLegend(painter, picture->rect());
    }
    return picture;
}

Result<Exit> runRender(Invocation& call)
{
    if (!call.has("o"))
        return call.wrongCall(Tr::tr("render needs -o, with the name of the PNG file to write."));
    const Result<ExportOptions> options = exportOptionsOf(call);
    const Result<std::optional<GroundLayer::Kind>> layerKind =
        options ? layerKindOf(call) : fail(options.error());
    const Result<OpenedGame> opened = layerKind ? call.open() : fail(layerKind.error());
    TRY(opened);
    const MapDefinition* withBoards = opened->view.module().vaslMap();
    const bool needsBoards = (*layerKind || call.has("los")) && !call.has("map") && withBoards != nullptr;
    const Result<const MapDefinition*> map =
        needsBoards ? opened->view.findMap(withBoards->name) : call.map(opened->view);
    const Result<QImage> picture =
        map ? drawMap(call, opened->view, **map, *options, *layerKind) : fail(map.error());
    call.showTask(Tr::tr("Compressing the picture"));
    const Result<QByteArray> png = picture ? encodePng(*picture) : fail(picture.error());
    TRY(png);
    call.print(*png);
    return Exit::Success;
}

} // namespace

Verb renderVerb()
{
    const QList<QCommandLineOption> vaslOptions{
        {u"layer"_s, Tr::tr("On VASL's boards: lay \"terrain\" or \"elevation\" over the art."),
         u"terrain|elevation"_s},
        {u"legend"_s, Tr::tr("Name the layer's colours, in the bottom left corner.")},
        {u"los"_s, Tr::tr("On VASL's boards: draw this line of sight. It may be given several times."),
         u"FROM,TO"_s}};
    return {u"render"_s, Tr::tr("A picture of a map, as PNG"),
            u"game.vsav --rect 400,100,800,600 --labels -o front.png"_s,
            pictureOptions(Tr::tr("The map. The default is the first that has pieces.")) + vaslOptions,
            runRender};
}

} // namespace hexlens
