textures/demo/sky
{
	surfaceparm sky
	surfaceparm noimpact
	surfaceparm nolightmap
	skyParms textures/demo/sky 512 -
	{
		map textures/demo/clouds.jpg
		blendFunc add
		tcMod scale 2 2
		tcMod scroll 0.012 0.005
	}
}

// The light that ripples focus, laid over the pool's tiles.
textures/demo/caustics
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	polygonOffset
	{
		map textures/demo/caustics.jpg
		blendFunc GL_DST_COLOR GL_ONE
		tcMod turb 0 0.03 0 0.25
		tcMod scroll 0.03 0.02
	}
}

textures/demo/water
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	surfaceparm water
	cull none
	{
		map textures/demo/water.jpg
		blendFunc blend
		alphaGen const 0.42
		tcMod turb 0 0.05 0 0.15
		tcMod scroll 0.02 0.01
	}
	{
		map textures/demo/caustics.jpg
		blendFunc add
		rgbGen const ( 0.16 0.16 0.16 )
		tcMod scale 1.5 1.5
		tcMod turb 0 0.04 0.5 0.2
		tcMod scroll -0.03 0.04
	}
	{
		map textures/demo/sheen.jpg
		blendFunc add
		rgbGen const ( 0.6 0.6 0.6 )
		tcGen environment
		tcMod turb 0 0.02 0 0.3
	}
}

textures/demo/deep_water
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	surfaceparm water
	cull none
	deformVertexes wave 160 sin 0 1 0 0.3
	{
		map textures/demo/water.jpg
		blendFunc blend
		rgbGen const ( 0.45 0.45 0.45 )
		alphaGen const 0.5
		tcMod turb 0 0.05 0 0.1
	}
	{
		map textures/demo/caustics.jpg
		blendFunc add
		rgbGen const ( 0.05 0.2 0.24 )
		tcMod turb 0 0.04 0.5 0.15
		tcMod scroll -0.02 0.02
	}
}

textures/demo/cascade
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	cull none
	{
		map textures/demo/cascade.jpg
		blendFunc add
		rgbGen const ( 0.6 0.6 0.6 )
		tcMod scroll 0 -1.1
	}
}

textures/demo/mist
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	surfaceparm fog
	fogParms ( 0.07 0.28 0.36 ) 900
}

textures/demo/gold
{
	surfaceparm nolightmap
	{
		map textures/demo/gold.jpg
		tcGen environment
	}
}

textures/demo/lattice
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	cull none
	{
		map textures/demo/lattice.tga
		alphaFunc GE128
		rgbGen vertex
	}
}

textures/demo/grille
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	cull none
	{
		map textures/demo/grille.tga
		alphaFunc GE128
		rgbGen vertex
	}
}

textures/demo/banner
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	cull none
	deformVertexes wave 110 sin 0 2.5 0 0.45
	{
		clampMap textures/demo/banner.tga
		alphaFunc GE128
		rgbGen vertex
	}
}

textures/demo/frond
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	cull none
	deformVertexes wave 180 sin 0 1.5 0 0.35
	{
		clampMap textures/demo/frond.tga
		alphaFunc GE128
		rgbGen vertex
	}
}

// Each frame fades into the next.
textures/demo/flame
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	cull none
	deformVertexes autosprite2
	{
		animMap 12 textures/demo/flame.jpg textures/demo/flame1.jpg textures/demo/flame2.jpg textures/demo/flame3.jpg textures/demo/flame4.jpg textures/demo/flame5.jpg textures/demo/flame6.jpg textures/demo/flame7.jpg
		blendFunc add
		rgbGen wave inversesawtooth 0 1 0 12
	}
	{
		animMap 12 textures/demo/flame1.jpg textures/demo/flame2.jpg textures/demo/flame3.jpg textures/demo/flame4.jpg textures/demo/flame5.jpg textures/demo/flame6.jpg textures/demo/flame7.jpg textures/demo/flame.jpg
		blendFunc add
		rgbGen wave sawtooth 0 1 0 12
	}
}

textures/demo/halo
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	cull none
	deformVertexes autosprite
	{
		clampMap textures/demo/halo.jpg
		blendFunc add
		rgbGen wave sin 0.55 0.05 0 1.7
	}
}

textures/demo/cold_halo
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	cull none
	deformVertexes autosprite
	{
		clampMap textures/demo/cold_halo.jpg
		blendFunc add
		rgbGen wave sin 0.7 0.25 0 0.4
	}
}

textures/demo/lantern
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	{
		map textures/demo/lantern.jpg
		rgbGen wave sin 0.95 0.05 0 1.7
	}
}

textures/demo/crystal
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	cull none
	deformVertexes move 0 0 3 sin 0 1 0 0.4
	{
		map textures/demo/crystal.jpg
		rgbGen wave sin 0.9 0.1 0 0.4
	}
}

textures/demo/rose
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	{
		clampMap textures/demo/disc.tga
		alphaFunc GE128
		depthWrite
	}
	{
		clampMap textures/demo/rose.jpg
		depthFunc equal
	}
}

textures/demo/sunbeam
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	cull none
	{
		clampMap textures/demo/sunbeam.jpg
		blendFunc add
		rgbGen wave sin 0.26 0.03 0 0.2
	}
}

textures/demo/pad
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	{
		clampMap textures/demo/pad.jpg
		blendFunc add
		tcMod rotate 20
	}
	{
		clampMap textures/demo/ripple.jpg
		blendFunc add
		rgbGen wave inversesawtooth 0 1 0 1
		tcMod stretch sawtooth 0.2 0.9 0 1
	}
}

textures/demo/portal
{
	surfaceparm nonsolid
	surfaceparm trans
	surfaceparm nolightmap
	cull none
	{
		clampMap textures/demo/portal.jpg
		blendFunc add
		tcMod rotate 70
	}
	{
		clampMap textures/demo/portal.jpg
		blendFunc add
		rgbGen const ( 0.5 0.5 0.5 )
		tcMod rotate -25
		tcMod stretch sin 0.85 0.1 0 0.3
	}
}

textures/demo/clip
{
	surfaceparm nodraw
	surfaceparm nonsolid
	surfaceparm playerclip
}

textures/demo/trigger
{
	surfaceparm nodraw
	surfaceparm nonsolid
}
