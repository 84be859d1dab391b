#include "tests/support/boards.h"

#include "core/archive/files.h"
#include "core/render/module_pictures.h"

#include <QBuffer>
#include <QDir>

namespace hexlens::test {
namespace {

QByteArray colourTag(const char* name, QRgb rgb, const char* terrain, const char* level = "UNKNOWN")
{
    return u"<color name='%1' red='%2' green='%3' blue='%4' terrain='%5' elevation='%6'/>"_s
        .arg(QLatin1StringView(name))
        .arg(qRed(rgb))
        .arg(qGreen(rgb))
        .arg(qBlue(rgb))
        .arg(QLatin1StringView(terrain), QLatin1StringView(level))
        .toUtf8();
}

} // namespace

QByteArray pngBytes(const QImage& image)
{
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

QImage filledImage(QSize size, QRgb colour)
{
    QImage image(size, QImage::Format_ARGB32);
    image.fill(colour);
    return image;
}

BoardsFolder::BoardsFolder()
{
    QDir().mkpath(path() + "/overlays"_L1);
}

void BoardsFolder::addArchive(const QString& name, const QList<ZipEntry>& entries) const
{
    must(writeAtomically(QDir(path()).filePath(name), must(packZip(entries))));
}

void BoardsFolder::addBoard(const QString& name, const QImage& picture, const QList<ZipEntry>& entries,
                            const QByteArray& metadata, const QByteArray& attributes) const
{
    const QByteArray xml = "<boardMetadata name='" + name.toUtf8()
                           + "' version='1.0' boardImageFileName='art.png' " + attributes + ">" + metadata
                           + "</boardMetadata>";
    addArchive("bd"_L1 + name,
               QList<ZipEntry>{{u"BoardMetadata.xml"_s, xml}, {u"art.png"_s, pngBytes(picture)}} + entries);
}

QByteArray BoardsFolder::defaultTables()
{
    return "<colors>" + colourTag("Open", colour::open, "Open Ground", "0")
           + colourTag("Woods", colour::woods, "Woods") + colourTag("Grain", colour::grain, "Grain")
           + colourTag("Hill", colour::hill, "Open Ground", "1")
           + colourTag("Stone", colour::stone, "Stone Building")
           + colourTag("Snow", colour::snow, "Open Ground", "0")
           + "</colors><colorSSRules>"
             "<colorSSR name='WoodsToGrain'><colorMap fromColor='Woods' toColor='Grain'/></colorSSR>"
             "<colorSSR name='NoGrain'><colorMap fromColor='Grain' toColor='Open'/></colorSSR>"
             "<colorSSR name='Winter'><colorMap fromColor='Open' toColor='Snow'/></colorSSR>"
             "</colorSSRules><overlaySSRules>"
             "<underlaySSRule name='Striped' image='stripes.png'><color name='Woods'/></underlaySSRule>"
             "</overlaySSRules><LOSSSRules>"
             "<LOSSSRule name='WoodsToGrain' type='terrainMap' fromValue='Woods' toValue='Grain'/>"
             "<LOSSSRule name='NoGrain' type='terrainMap' fromValue='Grain' toValue='Open Ground'/>"
             "</LOSSSRules><terrainTypes>"
             "<terrainType name='Open Ground' typeCode='0' LOSCategory='OPEN' mapColorGreen='255'/>"
             "<terrainType name='Grain' typeCode='24' LOSCategory='OTHER' isLOSHindrance='true' "
             "isHalfLevelHeight='true' isLowerLOSHindrance='true' mapColorRed='255' mapColorGreen='255'/>"
             "<terrainType name='Stone Building' typeCode='40' LOSCategory='BUILDING' height='1' "
             "isLOSObstacle='true' isLowerLOSObstacle='true' mapColorBlue='128'/>"
             "<terrainType name='Woods' typeCode='60' LOSCategory='WOODS' height='1' isLOSObstacle='true' "
             "isLowerLOSObstacle='true' mapColorGreen='100'/>"
             "</terrainTypes>";
}

Module::Pointer BoardsFolder::module(const QByteArray& tables, const QList<ZipEntry>& files,
                                     const QByteArray& components) const
{
    QImage stripes = filledImage({2, 1}, colour::stone);
    stripes.setPixel(1, 0, qRgb(0, 0, 0));
    const QList<ZipEntry> entries{
        {SharedTables::entry, "<sharedBoardMetadata>" + tables + "</sharedBoardMetadata>"},
        {SharedTables::folder + "stripes.png"_L1, pngBytes(stripes)}};
    must(writeAtomically(
        modulePath(),
        moduleBytes("<ASLMap mapName='Main' edgeWidth='400' edgeHeight='400'><ASLBoardPicker/><VASLThread/>"
                    "<ASLStackMetrics/></ASLMap>"
                        + components,
                    entries + files)));
    Diagnostics ignored;
    return must(Module::load(must(VassalFile::open(modulePath())), measureImage, ignored, path()));
}

} // namespace hexlens::test
