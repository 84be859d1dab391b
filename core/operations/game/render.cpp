#include "core/operations/game/picture_options.h"
#include "core/operations/los/opened_field.h"
#include "core/operations/operation.h"
#include "core/render/vasl/ground_layer.h"
#include "core/vasl/los/explanation.h"
#include "core/vasl/terrain/los_builder.h"

namespace hexlens::operations {
namespace {

Result<std::optional<GroundLayer::Kind>> layerKindOf(Call& call)
{
    const QString name = call.text("layer").trimmed().toLower();
    if (!call.has("layer"))
        return std::nullopt;
    if (name != "terrain"_L1 && name != "elevation"_L1)
        return call.wrongCall(
            Tr::tr("--layer takes terrain or elevation, not \"%1\".").arg(call.text("layer")));
    return name == "terrain"_L1 ? GroundLayer::Kind::Terrain : GroundLayer::Kind::Elevation;
}

Result<QList<SightMark>> sightsToDraw(Call& call, const los::OpenedField& opened)
{
    QList<SightMark> marks;
    for (const QString& typed : call.texts("los")) {
        const QStringList ends = typed.split(u',');
        if (ends.size() != 2)
            return call.wrongCall(Tr::tr("--los takes two ends, such as C3,H5@1, not \"%1\".").arg(typed));
        const Result<los::Line> line = opened.findLine(ends[0], ends[1]);
        TRY(line);
        marks.append(SightMark::of(opened.field.map(), los::explain(opened.field, line->from, line->to)));
    }
    return marks;
}

Result<QImage> drawMap(Call& call, const GameView& view, const MapDefinition& map, ExportOptions options,
                       std::optional<GroundLayer::Kind> layerKind)
{
    ImageStore images(view.module().shownAssets());
    Scene scene = buildScene(view, map, images);
    std::optional<GroundLayer> layer;
    if (layerKind || call.has("los")) {
        if (!los::hasVaslBoards(view.state().layout(map.index)))
            return fail(
                Tr::tr("The map \"%1\" has no VASL boards, and so no terrain to draw.").arg(map.name));
        const Result<los::OpenedField> ground = los::fieldOf(call, view, map, images);
        TRY(ground);
        const Result<QList<SightMark>> sights = sightsToDraw(call, *ground);
        TRY(sights);
        options.marks.sights = *sights;
        if (layerKind)
            scene.beneathPieces.insert(scene.beneathPieces.begin(),
                                       layer.emplace(GroundLayer::of(ground->losMap, *layerKind)).mark);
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

Result<Answer> runRender(Call& call)
{
    if (!call.has("output"))
        return call.wrongCall(Tr::tr("render needs -o, with the name of the PNG file to write."));
    const Result<ExportOptions> options = exportOptionsOf(call);
    TRY(options);
    const Result<std::optional<GroundLayer::Kind>> layerKind = layerKindOf(call);
    TRY(layerKind);
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    const bool needsBoards = *layerKind || call.has("los");
    const Result<const MapDefinition*> map =
        call.map(opened->view, {.usual = needsBoards ? opened->view.module().vaslMap() : nullptr});
    TRY(map);
    const Result<QImage> picture = drawMap(call, opened->view, **map, *options, *layerKind);
    TRY(picture);
    call.showTask(Tr::tr("Compressing the picture"));
    const Result<QByteArray> png = encodePng(*picture);
    TRY(png);
    return pngAnswer(*png);
}

} // namespace

Operation renderOperation()
{
    const QList<Parameter> vaslOptions{
        textParameter("layer", Tr::tr("On VASL's boards: lay \"terrain\" or \"elevation\" over the art."),
                      u"terrain|elevation"_s),
        flagParameter("legend", Tr::tr("Name the layer's colours, in the bottom left corner.")),
        {.name = "los",
         .type = Parameter::Type::Repeated,
         .description = Tr::tr("On VASL's boards: draw this line of sight. It may be given several times."),
         .valueName = u"FROM,TO"_s}};
    return {.name = u"render"_s,
            .summary = Tr::tr("A picture of a map, as PNG"),
            .parameters =
                pictureParameters(Tr::tr("The map. The default is the first that has pieces.")) + vaslOptions,
            .run = runRender,
            .verb = VerbForm{.example = u"game.vsav --rect 400,100,800,600 --labels -o front.png"_s}};
}

} // namespace hexlens::operations
